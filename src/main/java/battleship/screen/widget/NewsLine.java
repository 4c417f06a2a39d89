package battleship.screen.widget;

import battleship.theme.Ink;

/** A sentence in its ink. Its priority decides what is shown when there is no room for every line. */
public record NewsLine(String text, Ink ink, Priority priority) {
    public enum Priority {
        /** It is left out when there is no room for it. */
        ADVICE,
        NEWS,
        /** It answers what the player has just done, and may take the place of the news until they move on. */
        URGENT
    }

    public NewsLine(String text, Ink ink) {
        this(text, ink, Priority.NEWS);
    }

    public static NewsLine advice(String text) {
        return new NewsLine(text, Ink.FAINT, Priority.ADVICE);
    }

    public static NewsLine objection(String text) {
        return new NewsLine(text, Ink.ERROR, Priority.URGENT);
    }

    NewsLine saying(String part) {
        return new NewsLine(part, ink, priority);
    }
}
