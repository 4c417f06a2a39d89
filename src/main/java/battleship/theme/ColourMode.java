package battleship.theme;

import battleship.game.Keyword;

/** Whether a player wants colours, or leaves that to the terminal. */
public enum ColourMode implements Keyword {
    AUTO,
    ALWAYS,
    NEVER
}
