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

    /** Nothing is shown until the delay has passed, so quick work shows no bar. */
    ProgressBar(Environment environment, Style style, String label, Duration delay, boolean alsoInLog) {
        this.label = label;
        this.environment = environment;
        this.style = style;
        this.alsoInLog = alsoInLog;
        this.notBefore = environment.clock().instant().plus(delay);
    }

    /** On a terminal, one line is redrawn. In a log, a line is added for each tenth of the work. */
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

    void complete(int total) {
        print(bar(total, total) + System.lineSeparator());
    }

    synchronized void erase() {
        if (widthOnScreen > 0) {
            print(" ".repeat(widthOnScreen) + "\r");
        }
    }

    /** The check starts a process, so it is made only once, and only when there is a bar to show. */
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
