package battleship.cli;

import battleship.game.Keyword;
import java.util.List;

/** The options, in the order of the help. */
enum Flag implements Keyword {
    VS("WHO", "human easy normal hard"),
    RULES("PRESET", "classic polish russian salvo"),
    SIZE("WxH", ""),
    SHIPS("SET", "classic polish"),
    SPACING("RULE", "touch apart"),
    TURNS("RULE", "alternate again salvo"),
    FIRST("WHO", "1 2 random"),
    NAMES("A,B", ""),
    SEED("N", ""),
    REVEAL,
    SUPER_INSTINCT,
    SAVE("FILE", ""),
    NO_SAVE,
    GAMES("N", ""),
    FLEETS("FILE", ""),
    CSV,
    LANG("CODE", "en fr pl"),
    PLAIN,
    SPEECH,
    ASCII,
    COLOR("WHEN", "auto always never"),
    NO_MOUSE,
    HELP,
    VERSION;

    private final String label;
    private final String choices;

    Flag() {
        this("", "");
    }

    Flag(String label, String choices) {
        this.label = label;
        this.choices = choices;
    }

    String option() {
        return "--" + keyword();
    }

    /** What stands for the value in the help; empty for a switch. */
    String label() {
        return label;
    }

    /** In the order of the constants that they name. */
    List<String> choices() {
        return choices.isEmpty() ? List.of() : List.of(choices.split(" ", -1));
    }
}
