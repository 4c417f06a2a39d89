package battleship.cli;

import battleship.terminal.Console;
import org.jspecify.annotations.Nullable;

/** When any thread fails, restores the terminal and ends the program with a one-line message. */
final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private static final int INTERNAL_ERROR = 70;

    private final Environment environment;
    private final String[] args;

    /** This memory is freed on a crash, so that the message can be built even when the heap is full. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[2 << 20];

    CrashHandler(Environment environment, String... args) {
        this.environment = environment;
        this.args = args;
    }

    /** This never returns, so when several threads fail together only the first one is reported. */
    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        reserve = null;
        try {
            Console console = environment.console();
            if (console != null) {
                console.close();
            }
            environment.err().println(Battleship.errorTexts(environment, args).say("crash", failure));
            environment.err().flush();
        } finally {
            // System.exit would wait for ever if the thread that failed is a shutdown hook.
            Runtime.getRuntime().halt(INTERNAL_ERROR);
        }
    }
}
