package battleship.screen;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.report.OpenReport;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The full screen without a terminal or a clock: scenes and events go in, frames and intents come out. Times are in
 * milliseconds, as events give them.
 */
final class ScreenModel {
    private final Frame.Abilities abilities;

    private final Pages pages;
    private final ShotQueue shots = new ShotQueue();
    private final Clicks clicks = new Clicks();
    private Clicks.@Nullable Snapshot inSight;
    private @Nullable OpenReport report;
    private long openedAt;
    private boolean newsUnseen;

    /** The hit map of the last frame; null when it is stale. */
    private @Nullable HitMap map;

    ScreenModel(Frame.Abilities abilities, Scene first, long now) {
        this.abilities = abilities;
        this.pages = new Pages(first);
        noteNewScene(first, now);
    }

    /**
     * Shows a new scene. News that the player has not seen yet is kept, so a shot and the computer's reply appear
     * together.
     */
    void show(Scene scene, long now) {
        Scene before = scene();
        if (scene.isAsideTo(before)) {
            page().showAside(scene);
            map = null;
            return;
        }
        // Chat messages are kept even if they were shown, because the player may still be reading them.
        Scene kept =
                newsUnseen ? before : before.telling(before.notices().stream().filter(Notice.Said.class::isInstance));
        pages.show(scene.continues(before) ? scene.after(kept) : scene);
        noteNewScene(scene, now);
    }

    private void noteNewScene(Scene scene, long now) {
        scene.notices(Notice.Fired.class).forEach(fired -> shots.add(fired, scene.settings(), now));
        // An open report stays open. The player's own answer would have closed it, so the other side caused this scene.
        Notice.Report told = scene().report();
        report = told == null ? report : new OpenReport(told);
        newsUnseen = true;
        openedAt = now;
        map = null;
    }

    Page<?> page() {
        return pages.current();
    }

    Scene scene() {
        return page().scene();
    }

    /** Whether the line has text on it, or the focus is in the field for a side's name. */
    boolean isEditing() {
        return page().isTyping() || page().focus() instanceof Side;
    }

    /** Whether a shot is being animated. The latest scene appears only after that. */
    boolean isShowingShot(long now) {
        return now < shots.endsAt();
    }

    /** Returns the time at which all animation ends. */
    long movesUntil() {
        boolean pageMoves = scene().settings().isOn(Setting.ANIMATION)
                && report == null
                && !scene().question().isDialog()
                && page().movesFor() > 0;
        return pageMoves ? inSightSince() + page().movesFor() : shots.endsAt();
    }

    /** Returns the time of the next frame that must be drawn even on a slow link. */
    long nextChangeAt(long now) {
        // A page starts to move only when the shots have ended.
        long ending = isShowingShot(now) ? shots.endsAt() : movesUntil() > now ? movesUntil() : EventSource.NEVER;
        return Math.min(ending, Math.min(shots.nextBannerEndsAt(now), timedAnswerAt()));
    }

    /** Returns whether a hit has landed that the bell has not rung for yet. */
    boolean takeBell(long now) {
        return shots.takeBell(now);
    }

    private long inSightSince() {
        return Math.max(openedAt, shots.endsAt());
    }

    private long timedAnswerAt() {
        return report != null
                ? EventSource.NEVER
                : page().timedAnswer()
                        .map(answer -> inSightSince() + answer.afterMillis())
                        .orElse(EventSource.NEVER);
    }

    /** Draws the window as it looks at that time. This does not change the model. */
    Frame frame(Area size, long now) {
        ShotQueue.Timed playing = shots.playingAt(now).orElse(null);
        long elapsed = now - (playing == null ? inSightSince() : playing.startsAt());
        Page<?> drawn = playing == null ? page() : pages.showing(playing.animation(), elapsed);
        Frame frame = new Frame(new Canvas(size.width(), size.height()), abilities, drawn, elapsed);
        Composer.draw(frame, playing == null ? report : null);

        shots.drawBanners(frame, now);
        return frame;
    }

    /** Records that the player can now see this frame, so that clicks are tested against it. */
    void shown(Frame frame, long now) {
        inSight = new Clicks.Snapshot(frame.scene(), frame.hitMap(), report != null && !isShowingShot(now));
        if (!isShowingShot(now)) {
            keepMap(frame);
        }
    }

    private void keepMap(Frame frame) {
        map = frame.hitMap();
        if (report == null && !scene().question().isDialog()) {
            page().onShown(map);
        }
        newsUnseen = false;
    }

    @Nullable
    Intent onTick(long now) {
        return now >= timedAnswerAt()
                ? page().timedAnswer().map(Page.TimedAnswer::intent).orElse(null)
                : null;
    }

    /** Returns the answer that a key or the mouse gives, if any. Input is ignored while the window is too small. */
    @Nullable
    Intent onPress(Event.Pressed pressed, Area size, long now) {
        Input input = pressed.input();
        // A click aims at what was on screen when it was made. A key is judged by the present time instead, because the
        // key before it may have skipped the animation.
        boolean duringShot = isShowingShot(input instanceof Input.Mouse ? pressed.millis() : now);
        boolean doubled = pressed.repeated() && input.confirms();
        if (!Composer.fits(size) || (duringShot && (!input.isPress() || doubled))) {
            return null;
        }
        if (input.isPress()) {
            shots.skip(now);
        }
        HitMap drawn = takeMap(size, Math.max(now, shots.endsAt()));
        if (!acts(pressed, duringShot, new Clicks.Snapshot(scene(), drawn, report != null))) {
            return null;
        }
        Intent intent = route(pressed, drawn);
        return doubled && (intent instanceof Intent.Pick || intent == Command.FIRE) ? null : intent;
    }

    /**
     * Whether the input reaches the page. Any press skips an animation, but only typing and aiming also take effect.
     */
    private boolean acts(Event.Pressed pressed, boolean duringShot, Clicks.Snapshot present) {
        Input input = pressed.input();
        if (input instanceof Input.Mouse click && click.isPress()) {
            Clicks.Snapshot seen = duringShot && inSight != null ? inSight : present;
            return clicks.acts(click, pressed.repeat(), seen, present) && (!duringShot || present.isAimed(click));
        }
        return !duringShot || page().isTyping() || !(input.confirms() || input == Input.Key.ESCAPE);
    }

    /** Returns the hit map and marks it as stale. If input came faster than frames, a frame is drawn to get one. */
    private HitMap takeMap(Area size, long now) {
        if (map == null) {
            keepMap(frame(size, now));
        }
        HitMap taken = Objects.requireNonNull(map);
        map = null;
        return taken;
    }

    /** Called when the window has changed, which makes the last frame stale. */
    void forgetMap() {
        map = null;
    }

    private @Nullable Intent route(Event.Pressed pressed, HitMap drawn) {
        Input input = pressed.input();
        if (report != null && !(input instanceof Input.Text)) {
            return !report.scrollWith(pressed, drawn) && input.isPress() ? dismissReport(input) : null;
        }
        report = null;
        return page().press(pressed, drawn);
    }

    /** Closes the report. If it was opened by typing a menu entry, Enter also leaves the menu, as in line mode. */
    private @Nullable Intent dismissReport(Input input) {
        report = null;
        boolean leavesMenu =
                input == Input.Key.ENTER && scene().question().isDialog() && page().focus() == Command.BACK;
        return leavesMenu ? Command.ENTER : null;
    }
}
