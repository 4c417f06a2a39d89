package battleship.flow.scene;

import battleship.flow.report.Block;
import battleship.flow.report.Words;
import battleship.game.Coordinate;
import battleship.game.Shot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Something to tell the player once. Most notices are a plain {@link Message}. A notice has a type of its own only when
 * a front end needs more of it than its sentence.
 */
public sealed interface Notice
        permits Message, Notice.Report, Notice.Fired, Notice.Hint, Notice.Known, Notice.SavedForLater, Notice.Said {
    /** What a notice is for. Front ends choose its place and its colour by this. */
    enum Role {
        QUESTION,
        NEWS,
        /** Why an answer was refused, or what else went wrong. */
        PROBLEM,
        /** A chat message or news about the other terminal. It does not replace the news of the game. */
        ASIDE,
        /** Too long for a line of news, so a front end may give it a panel. */
        REPORT
    }

    default Role role() {
        return Role.NEWS;
    }

    non-sealed interface Report extends Notice {
        List<Block> blocks(Words words);

        @Override
        default Role role() {
            return Role.REPORT;
        }
    }

    /** A volley was fired. The boards show the oceans before it lands, so that it can be animated. */
    record Fired(Seat shooter, List<Shot> shots, Boards before) implements Notice {
        public boolean hasHit() {
            return shots.stream().anyMatch(shot -> shot.result().isHit());
        }
    }

    /** The suggested cells, and the chance that the first of them is a hit. */
    record Hint(List<Coordinate> cells, double chance, boolean exact) implements Notice {}

    record Known(Board board, List<Coordinate> cells) implements Notice {}

    /** Says where the game was saved. The options are the command-line options needed to host it again. */
    record SavedForLater(Path file, boolean hosted, List<String> options) implements Notice {
        public SavedForLater(Path file, boolean hosted) {
            this(file, hosted, List.of());
        }
    }

    /** A chat message. Its text has already been made safe to print. */
    record Said(Seat speaker, String text) implements Notice {
        @Override
        public Role role() {
            return Role.ASIDE;
        }
    }

    /** Warns that the host has a new key. The command makes the guest's {@code ssh} forget the old one. */
    record HostKeyReplaced(String command) implements Report {
        @Override
        public List<Block> blocks(Words words) {
            return List.of(
                    new Block.Heading(words.say("hostKeyReplaced.title")),
                    new Block.Paragraph(words.say("hostKeyReplaced")),
                    new Block.Paragraph(command));
        }
    }

    /** The reply to {@code repeat}. It wraps the notices, so that front ends do not treat them as new events. */
    record SaidAgain(List<Notice> notices) implements Report {
        @Override
        public List<Block> blocks(Words words) {
            List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(words.say("repeated"))));
            notices.forEach(notice -> blocks.addAll(words.quote(notice)));
            if (notices.isEmpty()) {
                blocks.add(new Block.Paragraph(words.say("repeated.nothing")));
            }
            return blocks;
        }
    }
}
