package battleship.loop;

import battleship.flow.settings.Language;

/** What a progress bar stands for. It brings its language, since it may come before the first scene. */
public record LongWork(LongWork.Kind kind, Language language) {
    public enum Kind {
        READING_GAMES,
        RATING_SHOTS
    }

    public String textKey() {
        return "progress." + kind.name();
    }
}
