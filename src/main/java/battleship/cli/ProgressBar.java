package battleship.cli;

import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Shows the progress of long work on standard error. */
final class ProgressBar {
    private static final Duration INTERVAL = Duration.ofMillis(400);

    private final Environment environment;
    private final Style style;
    private final String label;
    private final boolean alsoInLog;
    private Instant notBefore;
    private @Nullable Boolean onTerminal;
    private int widthOnScreen;

    /** @param delay work that ends sooner shows nothing */
    ProgressBar(Environment environment, Style style, String label, Duration delay, boolean alsoInLog) {
        this.label = label;
        this.environment = environment;
        this.style = style;
        this.alsoInLog = alsoInLog;
        this.notBefore = environment.clock().instant().plus(delay);
    }

    /** A terminal gets one line, drawn over and over; a log gets a line for each tenth. */
    synchronized void update(int done, int total) {
        Instant now = environment.clock().instant();
        if (done == total || now.isBefore(notBefore)) {
            return;
        }
        if (isOnTerminal()) {
            notBefore = now.plus(INTERVAL);
            widthOnScreen = bar(done, total).length();
            print(bar(done, total) + "\r");
        } else if (alsoInLog && done * 10L / total != (done - 1) * 10L / total) {
            print(bar(done, total) + System.lineSeparator());
        }
    }

    /** Leaves a full bar. */
    void complete(int total) {
        print(bar(total, total) + System.lineSeparator());
    }

    /** Leaves nothing on a terminal. */
    synchronized void erase() {
        if (widthOnScreen > 0) {
            print(" ".repeat(widthOnScreen) + "\r");
        }
    }

    /** Asking starts a process, which quick work is spared. */
    private boolean isOnTerminal() {
        if (onTerminal == null) {
            onTerminal = environment.errorsGoToTerminal().getAsBoolean();
        }
        return onTerminal;
    }

    private String bar(int done, int total) {
        return style.drawable(label + ProgressMeter.bar(done, total));
    }

    private void print(String text) {
        environment.err().print(text);
        environment.err().flush();
    }
}
