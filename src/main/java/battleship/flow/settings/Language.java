package battleship.flow.settings;

import battleship.game.Keyword;

/** The languages that the game speaks, by their ISO codes. */
public enum Language implements Keyword {
    EN,
    FR,
    PL
}
