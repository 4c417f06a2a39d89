package battleship.terminal;

/** What can be told from a terminal's name, as in {@code TERM}. The name may come from an untrusted guest. */
public record TerminalType(String name) {
    public boolean isDumb() {
        return name.startsWith("dumb");
    }

    public boolean hasColours() {
        return !isDumb() && !isHardware();
    }

    /** A terminal with no mouse and few symbols. */
    public boolean isBare() {
        return isHardware() || name.equals("linux") || name.equals("screen.linux");
    }

    private boolean isHardware() {
        return name.startsWith("vt") && !name.startsWith("vte");
    }
}
