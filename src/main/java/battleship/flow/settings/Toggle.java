package battleship.flow.settings;

/** The value of a setting that is on or off. */
public enum Toggle {
    ON,
    OFF
}
