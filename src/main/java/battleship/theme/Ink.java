package battleship.theme;

/** The roles that text can play, each with its attributes for 256 colours, 8 colours and none. */
public enum Ink {
    PLAIN("", "", ""),
    FAINT("38;5;244", "", ""),
    STRONG("1", "1", "1"),
    ACCENT("1;38;5;32", "1;36", "1"),
    GOOD("1;38;5;35", "1;32", "1"),
    ERROR("1;38;5;166", "1;35", "1"),
    HIT_TEXT("1;38;5;196", "1;31", "1"),
    MISS_TEXT("38;5;33", "1;34", ""),
    SHIP_TEXT("38;5;30", "36", ""),
    BAR("1;38;5;231;48;5;24", "1;37;44", "1;7"),
    BUTTON("38;5;231;48;5;240", "", ""),
    CHOSEN("1;38;5;16;48;5;220", "30;43", "1;7"),
    VICTORY("1;38;5;231;48;5;28", "1;37;42", "1;7"),
    DEFEAT("1;38;5;231;48;5;124", "1;37;41", "1;7"),

    // A board brings its own background, so that it reads the same on dark and light terminals.
    SEA("38;5;68;48;5;17", "", ""),
    SEA_OTHER("38;5;68;48;5;18", "", ""),
    SEA_IDLE("38;5;243;48;5;235", "", ""),
    SEA_IDLE_OTHER("38;5;243;48;5;236", "", ""),
    SEA_AIMED("38;5;195;48;5;60", "1;33", "1"),
    DEDUCED("38;5;117;48;5;238", "34", ""),
    SHIP("38;5;236;48;5;251", "30;46", "1"),
    MISS("1;38;5;231;48;5;26", "1;37;44", ""),
    HIT("1;38;5;231;48;5;160", "1;37;41", "1"),
    WRECK("38;5;210;48;5;88", "30;41", ""),
    LEGAL("1;38;5;16;48;5;77", "30;42", "1;7"),
    ILLEGAL("1;38;5;16;48;5;208", "1;37;45", "1;7"),
    PICKED("1;38;5;16;48;5;214", "1;37;45", "1"),
    HEAT_LOW("38;5;146;48;5;54", "", ""),
    HEAT_MIDDLE("38;5;225;48;5;90", "35", ""),
    HEAT_HIGH("38;5;231;48;5;133", "1;35", "1"),
    HEAT_TOP("1;38;5;16;48;5;219", "30;47", "1;4");

    private final String rich;
    private final String basic;
    private final String mono;

    Ink(String rich, String basic, String mono) {
        this.rich = rich;
        this.basic = basic;
        this.mono = mono;
    }

    /** The ink of a cell whose chance is that share of the best one. */
    public static Ink heat(double share) {
        return share > 0.93 ? HEAT_TOP : share > 0.7 ? HEAT_HIGH : share > 0.4 ? HEAT_MIDDLE : HEAT_LOW;
    }

    String attributes(Style.Colours colours) {
        return switch (colours) {
            case RICH -> rich;
            case BASIC -> basic;
            case NONE -> mono;
        };
    }
}
