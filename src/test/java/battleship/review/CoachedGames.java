package battleship.review;

import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.record.GameRecord;
import java.util.Set;

/** Small games with known mistakes. */
public final class CoachedGames {
    /**
     * The top rows of two 5x10 oceans: Ann fires at the left one and Bob at the right one, in the order of the numbers. Both hit at once and wander
     * off: Ann at moves 3 and 5, and Bob at move 4.
     *
     * <pre>
     *   a b c d e      a b c d e
     * 1 3 . . . d    1 d 2 6 . .
     * 2 . . . . 1    2 t t . . .
     * 3 5 . . . d    3 . . . . .
     * 4 t t . . .    4 . . . . 4
     * </pre>
     */
    public static final Game WANDERING = Games.fire(battle(Turns.ALTERNATE), "e2", "b1", "a1", "e4", "a3", "c1");

    private CoachedGames() {}

    public static Game battle(Turns turns) {
        return Games.battle(
                Games.rules(5, 10, ShipType.DESTROYER, ShipType.TORPEDO_BOAT).with(turns),
                "a1 right, a2 right",
                "e1 down, a4 right");
    }

    public static GameRecord betweenAnnAndBob(Game game) {
        return new GameRecord(
                game,
                new Pair<>(Player.human("Ann"), Player.human("Bob")),
                new Seed(1),
                Set.of(),
                null,
                new Pair<>(0, 0));
    }

    /** Only a finished game is coached, so the second player resigns one that is not. */
    public static Dialogue reviewOf(GameRecord record, Language language) {
        Game game = record.game();
        return replayOf(game.isOver() ? record : record.with(game.play(new Move.Resign(Side.TWO))), language);
    }

    public static Dialogue replayOf(GameRecord record, Language language) {
        return Dialogue.replay(Typist.series(Settings.defaults(language), 1), record);
    }

    public static Dialogue reviewOf(Game game) {
        return reviewOf(betweenAnnAndBob(game), Language.EN);
    }
}
