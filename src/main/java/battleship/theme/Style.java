package battleship.theme;

/** What the display can show. */
public record Style(Colours colours, boolean ascii) {
    private static final String SYMBOLS = "·■□○╭╮╰╯╔╗╚╝─═│║◄►▲▼←→↑↓‹«»„“”…█▀▄░●";
    private static final String STAND_INS = ".S@o++++++++-=||<>^v<>^v*\"\"\"\"\".#\",.*";

    public enum Colours {
        NONE,
        BASIC,
        RICH
    }

    /** The sequence that switches to an ink from any other. */
    public String switchTo(Ink ink) {
        String attributes = ink.attributes(colours);
        return attributes.isEmpty() ? "\033[0m" : "\033[0;" + attributes + "m";
    }

    /** Text for line mode, which sends no sequence at all when colour is off. */
    public String paint(String text, Ink ink) {
        boolean bare = colours == Colours.NONE || ink.attributes(colours).isEmpty() || text.isBlank();
        return bare ? drawable(text) : switchTo(ink) + drawable(text) + switchTo(Ink.PLAIN);
    }

    /** Symbols give way to ASCII when asked. Letters keep their accents. */
    public String drawable(String text) {
        if (!ascii) {
            return text;
        }
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            int symbol = SYMBOLS.indexOf(characters[i]);
            characters[i] = symbol < 0 ? characters[i] : STAND_INS.charAt(symbol);
        }
        return new String(characters).replace("±", "+/-");
    }
}
