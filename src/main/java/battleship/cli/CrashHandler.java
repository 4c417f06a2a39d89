package battleship.cli;

import battleship.terminal.Console;
import org.jspecify.annotations.Nullable;

/** Ends the program with a message of one line when any thread fails, after giving the terminal back. */
final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private static final int INTERNAL_ERROR = 70;

    private final Environment environment;
    private final String[] args;

    /** Memory that is freed on a crash, so that the message can be worded even when the heap is full. */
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
