package battleship.screen.widget;

import battleship.theme.Ink;

/** A sentence in its ink. One that is faint is advice, and is left out when there is no room for it. */
public record NewsLine(String text, Ink ink) {
    public static NewsLine advice(String text) {
        return new NewsLine(text, Ink.FAINT);
    }

    public static NewsLine objection(String text) {
        return new NewsLine(text, Ink.ERROR);
    }
}
