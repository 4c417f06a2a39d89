package battleship.flow.settings;

import battleship.game.Keyword;
import java.util.Optional;

/** The languages that the game speaks, by their ISO codes. */
public enum Language implements Keyword {
    EN,
    FR,
    PL;

    /** The language of a locale's name such as {@code fr_FR.UTF-8}, if the game speaks it. */
    public static Optional<Language> ofLocale(String name) {
        return Keyword.find(values(), name.replace('.', '_').replace('@', '_').split("_", -1)[0]);
    }
}
