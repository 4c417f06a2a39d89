package battleship.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.channels.Channels;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jline.utils.Signals;

/** The terminal on Linux, macOS and other POSIX systems, with its signals and job control. */
final class PosixConsole extends Console {
    /** An exit status above this means that a signal killed the process. */
    private static final int SIGNALLED = 128;

    private final Stty stty;
    private final StandardInput keys = new StandardInput();
    private final Object settingsLock = new Object();
    private final CountDownLatch signalsHandled = new CountDownLatch(1);
    private volatile boolean settingsStale;
    private boolean raw;
    private boolean cannotChangeSettings;
    private volatile Consumer<Input> sink = input -> {};

    PosixConsole(String type, Stty stty) {
        super(type, new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), Streams.charset()), stty.size());
        this.stty = stty;
    }

    /** A terminal that does not answer would delay every start, so it is asked only where wide symbols are likely. */
    @Override
    boolean isSymbolWide() {
        if (!mayDrawWide(type(), System.getenv())) {
            return false;
        }
        setRaw(true);
        write("\r" + AMBIGUOUS_SYMBOL + "\033[6n\r\033[K");
        try {
            return keys.awaitCursorColumn().orElse(0) == 3;
        } catch (IOException e) {
            return false;
        }
    }

    /** Wide symbols are likely in GNU screen, in a Chinese, Japanese or Korean locale, and with {@code @cjkwide}. */
    static boolean mayDrawWide(String type, Map<String, String> environment) {
        return PrivatePage.Kind.of(type, environment) == PrivatePage.Kind.GNU_SCREEN
                || Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                        .anyMatch(name -> environment.getOrDefault(name, "").matches("(zh|ja|ko|.*cjk).*"));
    }

    @Override
    public void listen(Consumer<Input> listener) {
        sink = listener;
        Keyboard.listen(
                new InputStreamReader(new OldMouseFilter(Channels.newInputStream(keys)), Streams.charset()), listener);
        // Setting up signals takes long enough to delay the first frame.
        Thread setUp = new Thread(this::handleSignals, "signals");
        setUp.setDaemon(true);
        setUp.start();
    }

    private void handleSignals() {
        Signals.register("WINCH", () -> measure(true));
        Signals.register("CONT", this::continued);
        handleStop();
        signalsHandled.countDown();
        measure(false);
    }

    private void handleStop() {
        Signals.register("TSTP", () -> sink.accept(Input.Signal.SUSPEND));
    }

    private synchronized void measure(boolean signalled) {
        WindowSize size = stty.size();
        if (signalled || !hasSize(size)) {
            resized(size);
            sink.accept(Input.Signal.REDRAW);
        }
    }

    /** The game may have been stopped by SIGSTOP without noticing, and the shell may have reset the terminal since. */
    private void continued() {
        settingsStale = true;
        measure(false);
        sink.accept(Input.Signal.REDRAW);
    }

    @Override
    void setRaw(boolean wanted) {
        synchronized (settingsLock) {
            try {
                if (wanted && (!raw || settingsStale) && !cannotChangeSettings && keys.isOpen()) {
                    settingsStale = false;
                    stty.enterRawMode();
                    raw = true;
                    keys.setInBackground(false);
                } else if (!wanted && raw) {
                    raw = false;
                    stty.restore();
                }
            } catch (IOException e) {
                // The terminal is gone, or the job was killed in the background. Trying again would stop the job again.
                cannotChangeSettings = true;
            }
        }
    }

    @Override
    public void suspend() {
        release();
        keys.setInBackground(true);
        ignoreBackgroundReads();
        try {
            // Wait until the signal handlers are installed. One installed later would undo the next line, and the game
            // would not stop.
            signalsHandled.await();
            Signals.registerDefault("TSTP");
            int status = Stty.stopJob();
            if (status > SIGNALLED) {
                // The job was killed. Taking the terminal from the background would stop it again.
                System.exit(status);
            }
        } catch (IOException e) {
            write("\007");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        handleStop();
        measure(false);
    }

    /** Makes a read in the background fail. By default it would stop the job, even one that is being killed. */
    private static void ignoreBackgroundReads() {
        try {
            Signals.unregister(
                    "TTIN",
                    Class.forName("sun.misc.SignalHandler").getField("SIG_IGN").get(null));
        } catch (ReflectiveOperationException e) {
            // A runtime without that class cannot handle signals at all.
        }
    }

    @Override
    public void close() {
        super.close();
        synchronized (settingsLock) {
            try {
                // Another thread may have entered raw mode since the call above.
                setRaw(false);
                keys.close();
            } catch (IOException e) {
                // Nothing more is read either way.
            }
        }
    }
}
