package battleship.flow.settings;

import battleship.game.Keyword;

/** The value of a setting that is on or off. */
public enum Toggle implements Keyword {
    ON,
    OFF
}
