package battleship.screen.widget;

import battleship.theme.Ink;

/** A line of news with its ink. Its priority decides what is shown when there is no room for every line. */
public record NewsLine(String text, Ink ink, Priority priority) {
    public enum Priority {
        /** A line that is left out when there is no room for it. */
        ADVICE,
        NEWS,
        /** A response to what the player has just done. If room is short, it is shown instead of the other lines. */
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
