package battleship.cli;

import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.io.PrintWriter;

/** Shows the progress of long work on standard error. */
final class ProgressBar {
    private final PrintWriter err;
    private final Style style;
    private final boolean onTerminal;
    private final ProgressMeter meter = new ProgressMeter();

    ProgressBar(Environment environment, Style style) {
        this.err = environment.err();
        this.style = style;
        this.onTerminal = environment.console() != null;
    }

    /** A log gets a line for each tenth; a terminal gets one line, drawn over and over. */
    void update(int done, int total) {
        boolean newTenth = done < total && done * 10L / total != (done - 1) * 10L / total;
        if (onTerminal ? meter.isDue(done, total) : newTenth) {
            draw(done, total);
        }
    }

    void complete(int total) {
        draw(total, total);
    }

    private synchronized void draw(int done, int total) {
        err.print(style.drawable(ProgressMeter.bar(done, total)));
        err.print(onTerminal && done < total ? "\r" : System.lineSeparator());
        err.flush();
    }
}
