package battleship.flow.settings;

import battleship.game.Keyword;
import java.util.EnumSet;

/** The colours that a player wants, in the order of the options menu. */
public enum ColourMode implements Keyword {
    AUTO,
    NEVER,
    BASIC,
    RICH,
    TRUECOLOR,
    /** The terminal's own depth, even on a pipe or with {@code NO_COLOR}. Only the command line offers it. */
    ALWAYS;

    static ColourMode[] inMenu() {
        return EnumSet.range(AUTO, TRUECOLOR).toArray(ColourMode[]::new);
    }

    @Override
    public String keyword() {
        return switch (this) {
            case BASIC -> "8";
            case RICH -> "256";
            default -> Keyword.super.keyword();
        };
    }
}
