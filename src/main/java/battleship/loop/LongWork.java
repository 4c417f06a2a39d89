package battleship.loop;

import battleship.flow.settings.Language;

/** The task that a progress bar shows. It carries the language, because it can come before the first scene. */
public record LongWork(LongWork.Kind kind, Language language) {
    public enum Kind {
        READING_GAMES,
        RATING_SHOTS
    }

    public String textKey() {
        return "progress." + kind.name();
    }
}
