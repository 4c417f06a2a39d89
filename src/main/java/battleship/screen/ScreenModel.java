package battleship.screen;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.board.Grid;
import battleship.screen.board.ShotWord;
import battleship.screen.report.OpenReport;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import battleship.theme.Ink;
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
    private boolean unread;

    /** The hit map of the last frame; null when it is stale. */
    private @Nullable HitMap map;

    ScreenModel(Frame.Abilities abilities, Scene first, long now) {
        this.abilities = abilities;
        this.pages = new Pages(first);
        take(first, now);
    }

    /** The computer's reply follows a shot before anyone has read of it, so the two are told together. */
    void show(Scene scene, long now) {
        Scene before = scene();
        if (scene.isAsideTo(before)) {
            page().showAside(scene);
            map = null;
            return;
        }
        // Words that were said just before a shot are still being read.
        Scene kept = unread ? before : before.telling(before.notices().stream().filter(Notice.Said.class::isInstance));
        pages.show(scene.continues(before) ? scene.after(kept) : scene);
        take(scene, now);
    }

    private void take(Scene scene, long now) {
        scene.notices(Notice.Fired.class).forEach(fired -> shots.add(fired, scene.settings(), now));
        // An answer closes a report first, so one that is still open here is being read while the other side moves.
        Notice.Report told = scene().report();
        report = told == null ? report : new OpenReport(told);
        unread = true;
        openedAt = now;
        map = null;
    }

    private Page<?> page() {
        return pages.current();
    }

    Scene scene() {
        return page().scene();
    }

    /** Whether the line has text on it, or the focus is in the field for a side's name. */
    boolean isEditing() {
        return page().isTyping() || page().focus() instanceof Side;
    }

    /** Says the text of that key with the news, until the player moves on. */
    void remark(String key) {
        page().remark(new Page.Remark(key, Ink.GOOD));
    }

    /** Whether a shot is being shown in place of the latest scene. */
    boolean isHeldBack(long now) {
        return now < shots.endsAt();
    }

    /** Until when frames differ by time alone. */
    long movesUntil() {
        boolean pageMoves = scene().settings().isOn(Setting.ANIMATION)
                && report == null
                && !scene().question().isDialog()
                && page().movesFor() > 0;
        return pageMoves ? inSightSince() + page().movesFor() : shots.endsAt();
    }

    /** When a frame is next due that must not be dropped. */
    long nextChangeAt(long now) {
        // A page starts to move only when the shots have ended.
        long ending = isHeldBack(now) ? shots.endsAt() : movesUntil() > now ? movesUntil() : EventSource.NEVER;
        return Math.min(ending, Math.min(shots.nextWordGoesAt(now), timedAnswerAt()));
    }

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

    /** Drawing changes nothing. */
    Frame frame(Area size, long now) {
        ShotQueue.Timed playing = shots.playingAt(now).orElse(null);
        long elapsed = now - (playing == null ? inSightSince() : playing.startsAt());
        Page<?> drawn = playing == null ? page() : pages.showing(playing.animation(), elapsed);
        Frame frame = new Frame(new Canvas(size.width(), size.height()), abilities, drawn, elapsed);
        Composer.draw(frame, drawn, playing == null ? report : null);

        // Keep the HIT or SUNK banner off the target ocean, unless animation is off.
        if (frame.scene().view() instanceof View.Battle battle) {
            for (Grid grid : frame.grids()) {
                shots.justLandedOn(grid.owner(), now)
                        .filter(volley -> grid.owner() != battle.boards().focus()
                                || !scene().settings().isOn(Setting.ANIMATION))
                        .ifPresent(volley -> new ShotWord(volley)
                                .draw(frame, grid, volley.fired().shots()));
            }
        }
        return frame;
    }

    /** Notes that the frame of that time is in sight. */
    void shown(Frame frame, long now) {
        inSight = new Clicks.Snapshot(frame.scene(), frame.hitMap(), report != null && !isHeldBack(now));
        if (!isHeldBack(now)) {
            keepMap(frame);
        }
    }

    private void keepMap(Frame frame) {
        map = frame.hitMap();
        if (report == null && !scene().question().isDialog()) {
            page().onShown(map);
        }
        unread = false;
    }

    @Nullable
    Intent onTick(long now) {
        return now >= timedAnswerAt()
                ? page().timedAnswer().map(Page.TimedAnswer::intent).orElse(null)
                : null;
    }

    /** Nothing is answered blind: a window that is too small takes no input. */
    @Nullable
    Intent onPress(Event.Pressed pressed, Area size, long now) {
        Input input = pressed.input();
        // The mouse points at what was in sight at the time. Keys go on from the key before, which may have skipped.
        boolean heldBack = isHeldBack(input instanceof Input.Mouse ? pressed.millis() : now);
        boolean doubled = pressed.repeated() && input.confirms();
        if (!Composer.fits(size.width(), size.height()) || (heldBack && (!input.isPress() || doubled))) {
            return null;
        }
        if (input.isPress()) {
            shots.skip(now);
        }
        HitMap drawn = takeMap(size, Math.max(now, shots.endsAt()));
        if (!acts(pressed, heldBack, new Clicks.Snapshot(scene(), drawn, report != null))) {
            return null;
        }
        Intent intent = route(pressed, drawn);
        return doubled && (intent instanceof Intent.Pick || intent == Command.FIRE) ? null : intent;
    }

    /** While a shot is shown, only typing and aiming do more than skip it. */
    private boolean acts(Event.Pressed pressed, boolean heldBack, Clicks.Snapshot present) {
        Input input = pressed.input();
        if (input instanceof Input.Mouse click && click.isPress()) {
            Clicks.Snapshot seen = heldBack && inSight != null ? inSight : present;
            return clicks.acts(click, pressed.repeat(), seen, present) && (!heldBack || present.isAimed(click));
        }
        return !heldBack || page().isTyping() || !(input.confirms() || input == Input.Key.ESCAPE);
    }

    /** Only input that has run ahead of the frames needs one drawn for it. */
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

    /** After a typed menu entry, Enter is the empty line that also leaves the menu, as it is in line mode. */
    private @Nullable Intent dismissReport(Input input) {
        report = null;
        boolean leavesMenu =
                input == Input.Key.ENTER && scene().question().isDialog() && page().focus() == Command.BACK;
        return leavesMenu ? Command.ENTER : null;
    }
}
