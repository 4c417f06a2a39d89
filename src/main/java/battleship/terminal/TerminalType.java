package battleship.terminal;

import java.util.List;

/** What a terminal's name, as in {@code TERM}, tells of it. The name is only compared, so it may come from anyone. */
public record TerminalType(String name) {
    private static final List<String> RICH =
            List.of("256color", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm", "windows-vtp");

    public boolean isDumb() {
        return name.startsWith("dumb");
    }

    public boolean hasColours() {
        return !isDumb() && !isHardware();
    }

    /** Whether it or the given value of {@code COLORTERM} announces 24 bits. */
    public boolean hasTrueColours(String colourTerm) {
        return colourTerm.equals("truecolor") || colourTerm.equals("24bit") || name.contains("direct");
    }

    /** Whether it or the given value of {@code COLORTERM} announces 256 colours at least. */
    public boolean hasRichColours(String colourTerm) {
        return !colourTerm.isEmpty() || RICH.stream().anyMatch(name::contains);
    }

    /** A terminal with no mouse and few symbols. */
    public boolean isBare() {
        return isHardware() || name.equals("linux");
    }

    private boolean isHardware() {
        return name.startsWith("vt") && !name.startsWith("vte");
    }
}
