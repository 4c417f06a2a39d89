package battleship.tools;

import battleship.jar.Launch;
import battleship.jar.Pty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jline.builtins.ScreenTerminal;

/** Plays the opening of a game in the built jar, and draws what the terminal shows as the README's picture. */
public final class Screenshot {
    private static final int COLUMNS = 100;
    private static final int ROWS = 24;
    private static final int WIDTH = 9;
    private static final int HEIGHT = 20;
    private static final long HAS_FOREGROUND = 1L << 60;
    private static final long HAS_BACKGROUND = 1L << 61;
    private static final long BOLD = 1L << 59;

    private Screenshot() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        ScreenTerminal terminal = new ScreenTerminal(COLUMNS, ROWS);
        Launch launch = Launch.in(Files.createTempDirectory("battleship-screenshot"), "--vs", "normal", "--seed", "11");
        try (Pty game = launch.inTerminal(COLUMNS, ROWS)) {
            game.await("(y/n)")
                    .send("y\r\r\rauto\r\r" + "hint\r\r".repeat(22) + Pty.RIGHT + Pty.DOWN + "?")
                    .await("?_");
            game.send("\b").awaitScreen("the keys", screen -> screen.contains("Esc: menu"));
            terminal.write(game.raw());
        }
        long[] cells = new long[COLUMNS * ROWS];
        terminal.dump(cells, 0, 0, ROWS, COLUMNS, new int[2]);
        Files.writeString(Path.of("docs", "battle.svg"), svg(cells));
    }

    private static String svg(long[] cells) {
        StringBuilder backgrounds = new StringBuilder();
        StringBuilder texts = new StringBuilder();
        for (int from = 0, to = 1; from < cells.length; from = to++) {
            while (to % COLUMNS != 0 && cells[to] >>> 32 == cells[from] >>> 32) {
                to++;
            }
            if ((cells[from] & HAS_BACKGROUND) != 0) {
                backgrounds.append("<rect x='%d' y='%d' width='%d' height='%d' fill='#%03x'/>\n"
                        .formatted(
                                from % COLUMNS * WIDTH,
                                from / COLUMNS * HEIGHT,
                                (to - from) * WIDTH,
                                HEIGHT,
                                cells[from] >>> 32 & 0xfff));
            }
            texts.append(run(cells, from, to));
        }
        return """
                <svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -10 %1$d %2$d' width='%1$d' height='%2$d'
                font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='15'>
                <rect x='-10' y='-10' width='%1$d' height='%2$d' rx='8' fill='#121418'/>
                <g shape-rendering='crispEdges'>
                %3$s</g>
                %4$s</svg>
                """.formatted(COLUMNS * WIDTH + 20, ROWS * HEIGHT + 20, backgrounds, texts);
    }

    /** Each character has a place of its own, so that the picture does not depend on the reader's font. */
    private static String run(long[] cells, int from, int to) {
        StringBuilder glyphs = new StringBuilder();
        for (int i = from; i < to; i++) {
            if ((int) cells[i] != ' ') {
                glyphs.append("<tspan x='%d'>&#%d;</tspan>".formatted(i % COLUMNS * WIDTH, (int) cells[i]));
            }
        }
        long colour = (cells[from] & HAS_FOREGROUND) == 0 ? 0xddd : cells[from] >>> 44 & 0xfff;
        String weight = (cells[from] & BOLD) == 0 ? "" : " font-weight='bold'";
        return glyphs.isEmpty()
                ? ""
                : "<text y='%d' fill='#%03x'%s>%s</text>\n"
                        .formatted(from / COLUMNS * HEIGHT + 15, colour, weight, glyphs);
    }
}
