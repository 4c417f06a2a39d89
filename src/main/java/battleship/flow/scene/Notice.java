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
        /** Why an answer was not taken, or what else went wrong. */
        PROBLEM,
        /** A word from or about the other terminal. It does not replace the news of the game. */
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

    /** The boards are those that the volley is about to land on. */
    record Fired(Seat shooter, List<Shot> shots, Boards before) implements Notice {
        public boolean hasHit() {
            return shots.stream().anyMatch(shot -> shot.result().isHit());
        }
    }

    /** The chance is that of the first cell. */
    record Hint(List<Coordinate> cells, double chance, boolean exact) implements Notice {}

    record Known(Board board, List<Coordinate> cells) implements Notice {}

    /** The options are those that hosting the game again takes. */
    record SavedForLater(Path file, boolean hosted, List<String> options) implements Notice {
        public SavedForLater(Path file, boolean hosted) {
            this(file, hosted, List.of());
        }
    }

    /** One player's words for the other, safe to print. */
    record Said(Seat speaker, String text) implements Notice {
        @Override
        public Role role() {
            return Role.ASIDE;
        }
    }

    /** The command makes the guest's {@code ssh} forget the earlier key. */
    record HostKeyReplaced(String command) implements Report {
        @Override
        public List<Block> blocks(Words words) {
            return List.of(
                    new Block.Heading(words.say("hostKeyReplaced.title")),
                    new Block.Paragraph(words.say("hostKeyReplaced")),
                    new Block.Paragraph(command));
        }
    }

    /** What was said since the answer before, to be read again without being taken for news. */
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
