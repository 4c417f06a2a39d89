package battleship.flow.settings;

/** The front end that a guest asks for. Without a terminal, the full screen falls back to lines. */
public enum DisplayMode {
    FULL_SCREEN,
    LINES,
    SPEECH
}
