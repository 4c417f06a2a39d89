package battleship.flow.settings;

import battleship.game.Keyword;

/** How a player wants the full screen to draw ships and shots. */
public enum Art implements Keyword {
    AUTO,
    PICTURES,
    SYMBOLS
}
