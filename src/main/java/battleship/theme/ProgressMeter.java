package battleship.theme;

/** Decides when long work deserves a progress bar, and draws it. */
public final class ProgressMeter {
    private static final long INTERVAL_NANOS = 400_000_000L;
    private static final int WIDTH = 30;

    private long lastShown = System.nanoTime();

    /** Whether to show the bar now. Quick work never shows it, and long work updates it a few times a second. */
    public synchronized boolean isDue(int done, int total) {
        long now = System.nanoTime();
        boolean due = done > 1 && done < total && now - lastShown > INTERVAL_NANOS;
        if (due || done <= 1) {
            lastShown = now;
        }
        return due;
    }

    public static String bar(int done, int total) {
        int filled = (int) ((long) WIDTH * done / total);
        return "█".repeat(filled) + "░".repeat(WIDTH - filled) + " " + done + "/" + total;
    }
}
