package battleship.cli;

import battleship.game.Aid;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Player;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say who plays, and with which aids. */
final class PlayerOptions {
    @Option(names = "--vs", paramLabel = "WHO", converter = Opponents.class, completionCandidates = Opponents.class)
    @Nullable
    Player opponent;

    @Option(names = "--names", paramLabel = "A,B", converter = Converters.ToNames.class)
    @Nullable
    Pair<String> names;

    @Option(names = "--reveal")
    private boolean reveal;

    @Option(names = "--super-instinct")
    private boolean superInstinct;

    Set<Aid> aids() {
        Set<Aid> aids = new HashSet<>();
        if (reveal) {
            aids.add(Aid.REVEAL);
        }
        if (superInstinct) {
            aids.add(Aid.SUPER_INSTINCT);
        }
        return aids;
    }

    static final class Opponents extends WordConverter<Player> {
        Opponents() {
            add("human", Player.human(""));
            for (Level level : Level.values()) {
                add(level.keyword(), Player.computer(level));
            }
        }
    }
}
