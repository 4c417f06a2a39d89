package battleship.cli;

import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.time.Duration;
import java.time.Instant;

/** Shows the progress of long work on standard error. */
final class ProgressBar {
    private final Environment environment;
    private final Style style;
    private final Instant notBefore;
    private final ProgressMeter meter = new ProgressMeter();
    private int widthOnScreen;

    /** @param delay work that ends sooner shows nothing */
    ProgressBar(Environment environment, Style style, Duration delay) {
        this.environment = environment;
        this.style = style;
        this.notBefore = environment.clock().instant().plus(delay);
    }

    /** A log gets a line for each tenth; a terminal gets one line, drawn over and over. */
    void update(int done, int total) {
        boolean newTenth = done < total && done * 10L / total != (done - 1) * 10L / total;
        boolean due = environment.console() != null ? meter.isDue(done, total) : newTenth;
        if (due && !environment.clock().instant().isBefore(notBefore)) {
            draw(done, total);
        }
    }

    /** Leaves a full bar. */
    void complete(int total) {
        draw(total, total);
    }

    /** Leaves nothing on a terminal. */
    synchronized void erase() {
        if (widthOnScreen > 0) {
            print(" ".repeat(widthOnScreen) + "\r");
        }
    }

    private synchronized void draw(int done, int total) {
        String bar = style.drawable(ProgressMeter.bar(done, total));
        boolean drawnOver = environment.console() != null && done < total;
        widthOnScreen = drawnOver ? bar.length() : 0;
        print(bar + (drawnOver ? "\r" : System.lineSeparator()));
    }

    private void print(String text) {
        environment.err().print(text);
        environment.err().flush();
    }
}
