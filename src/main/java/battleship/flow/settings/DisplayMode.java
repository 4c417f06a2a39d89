package battleship.flow.settings;

import battleship.game.Keyword;

/** The front end that a guest asks for. Without a terminal, the full screen falls back to lines. */
public enum DisplayMode implements Keyword {
    FULL_SCREEN,
    LINES,
    SPEECH
}
