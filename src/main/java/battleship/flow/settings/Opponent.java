package battleship.flow.settings;

import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Player;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who plays the second side. Scripts rely on the order: add at the end. */
public enum Opponent implements Keyword {
    HUMAN(null),
    EASY(Level.EASY),
    NORMAL(Level.NORMAL),
    HARD(Level.HARD),
    /** A human at another terminal, for whom this one hosts. */
    GUEST(null);

    private final @Nullable Level level;

    Opponent(@Nullable Level level) {
        this.level = level;
    }

    public static Opponent of(Player player) {
        return player instanceof Player.Computer computer
                ? valueOf(computer.level().name())
                : HUMAN;
    }

    /** Empty for a human. */
    public Optional<Level> level() {
        return Optional.ofNullable(level);
    }
}
