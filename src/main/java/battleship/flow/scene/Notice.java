package battleship.flow.scene;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.report.Block;
import battleship.flow.report.Words;
import battleship.game.Coordinate;
import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.layout.Fit;
import battleship.record.format.Fault;
import battleship.record.store.SaveNews;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Something to tell the player once, as facts. The {@code text} package finds the words. */
public sealed interface Notice {
    /** What a notice is for. Front ends choose its place and its colour by this. */
    enum Role {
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

    sealed interface Problem extends Notice {
        @Override
        default Role role() {
            return Role.PROBLEM;
        }
    }

    non-sealed interface Report extends Notice {
        List<Block> blocks(Words words);

        @Override
        default Role role() {
            return Role.REPORT;
        }
    }

    sealed interface Aside extends Notice {
        @Override
        default Role role() {
            return Role.ASIDE;
        }
    }

    enum Rejection implements Problem {
        LINE_TOO_LONG,
        LINE_NOT_TEXT,
        NOT_NOW,
        NO_BOARD,
        NO_MORE_GAMES,
        SIZE_OUT_OF_RANGE,
        NOTHING_TO_UNDO,
        NOTHING_TO_REDRAW,
        NO_WAY_BACK,
        MATCH_UNDER_WAY,
        LEAVES_NO_ROOM,
        AUTO_FOUND_NO_ROOM,
        FLEET_INCOMPLETE,
        NO_SHIP_TO_MOVE,
        NO_SHIP_TO_TURN,
        NO_MISTAKE,
        NO_MISTAKE_IN_MOVE,
        ONE_CELL_AT_A_TIME,
        ONLY_HOST_STARTS_OVER,
        NOTHING_TO_SAY,
        SAID_TOO_OFTEN,
        NOBODY_LISTENS,
        NAME_MISSING,
        QUESTION_CHANGED
    }

    enum News implements Notice {
        RESUMED,
        FLEET_READY,
        OCEAN_EMPTIED,
        UNDONE,
        BATTLE_BEGINS,
        SONAR_ON,
        SONAR_OFF,
        HEAT_ON,
        HEAT_OFF,
        LAST_MISTAKE,
        CHOICES_FORGOTTEN,
        GAME_DELETED,
        GAME_DELETED_AND_OTHERS_RENUMBERED,
        HOST_STARTS_OVER,
        HOST_KEY_NOT_KEPT,
        COME_BACK,
        SAVED_BY_HOST,
        HOW_TO_LEAVE,
        SEAT_TAKEN_OVER
    }

    record Misunderstood(Question.Form expected) implements Problem {}

    record Unclear(Intent.Unclear answer) implements Problem {}

    /** The two cells are not in line, or not as far apart as that ship is long. */
    record WrongEnds(ShipType type, Coordinate start, Coordinate end) implements Problem {}

    record OutOfRange(int lowest, int highest) implements Problem {}

    record Refused(Refusal refusal) implements Problem {}

    record DoesNotFit(Rules rules, Fit fit) implements Problem {}

    record SaveFailed(Path where, SaveNews.Cause cause) implements Problem {}

    /** The line is 0 when the whole file is passed over. */
    record SettingsDamaged(Path file, int line, Fault fault) implements Problem {}

    record SettingsUnwritable(Path file, SaveNews.Cause cause) implements Problem {}

    /** A click or Enter fell on water that is known already. */
    record SurelyWater(Coordinate cell) implements Problem {}

    record Unreadable(Path file, int line, Fault fault) implements Problem {}

    record NotDeleted(Path file) implements Problem {}

    record GameNumberMissing(Command action, int example) implements Problem {}

    record YourTurnToPlace(Seat seat, Seat other) implements Notice {}

    record FiresFirst(Seat seat, boolean drawn) implements Notice {}

    /** The boards are those that the volley is about to land on. */
    record Fired(Seat shooter, List<Shot> shots, Boards before) implements Notice {
        public boolean hasHit() {
            return shots.stream().anyMatch(shot -> shot.result().isHit());
        }
    }

    /** The chance is that of the first cell. */
    record Hint(List<Coordinate> cells, double chance, boolean exact) implements Notice {}

    record Known(Board board, List<Coordinate> cells) implements Notice {}

    /** The record went to another file than the one expected. */
    record SavedElsewhere(Path file) implements Notice {}

    record SavingAgain(Path file) implements Notice {}

    /** The options are those that hosting the game again takes. */
    record SavedForLater(Path file, boolean hosted, List<String> options) implements Notice {
        public SavedForLater(Path file, boolean hosted) {
            this(file, hosted, List.of());
        }
    }

    /** One player's words for the other, safe to print. */
    record Said(Seat speaker, String text) implements Aside {}

    record Named(Seat host) implements Notice {}

    record SaidTooMuch(int limit) implements Problem {}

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

    /** What the player at the other terminal has done. */
    record OtherPlayer(Seat seat, Act act) implements Aside {
        public enum Act {
            CONNECTED,
            JOINED,
            RECONNECTED,
            DISCONNECTED,
            AWAY,
            BACK,
            BACK_IN_TOUCH,
            PLACED_FLEET,
            TOOK_HINT,
            WANTS_REMATCH,
            WANTS_NEXT_GAME,
            DECLINED,
            STOPPED_HOSTING
        }
    }

    /** The host has chosen other rules than the guest last saw. */
    record NewRules(Rules rules) implements Notice {}

    record PortUnavailable(int port) implements Problem {}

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
