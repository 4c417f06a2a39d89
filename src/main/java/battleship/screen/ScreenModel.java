package battleship.screen;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Shot;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.loop.InputGuard;
import battleship.screen.board.Grid;
import battleship.screen.board.ShotAnimation;
import battleship.screen.board.ShotWord;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.input.Control;
import battleship.screen.input.Interaction;
import battleship.screen.page.Page;
import battleship.screen.page.Pages;
import battleship.screen.widget.Dialogs;
import battleship.screen.widget.Frame;
import battleship.terminal.input.Input;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The full screen without a terminal or a clock: scenes and events go in, frames and intents come out. Times are in
 * milliseconds, as events give them.
 */
final class ScreenModel {
    private final Frame.Abilities abilities;
    private final Interaction interaction;
    private final Pages pages;
    private final ShotQueue shots = new ShotQueue();
    private Page page;
    private long openedAt;
    private boolean unread;
    private @Nullable Frame latest;

    ScreenModel(Frame.Abilities abilities, Scene first, long now) {
        this.abilities = abilities;
        this.interaction = new Interaction(first);
        this.pages = new Pages(interaction);
        this.page = open(first, now);
    }

    /** The computer's reply follows a shot before anyone has read of it, so the two are told together. */
    void show(Scene scene, long now) {
        keepViews();
        page = open(scene, now);
    }

    private Page open(Scene scene, long now) {
        Scene before = interaction.scene();
        scene.notices(Notice.Fired.class).forEach(fired -> shots.add(fired, scene.settings(), now));
        interaction.show(unread && before.question().isWaiting() ? scene.after(before) : scene);
        unread = true;
        openedAt = now;
        return pages.open();
    }

    Scene scene() {
        return interaction.scene();
    }

    /** Says the text of that key with the news, until the player moves on. */
    void remark(String key) {
        interaction.remark(key);
    }

    /** Whether a shot is being shown in place of the latest scene. */
    boolean isHeldBack(long now) {
        return now < shots.endsAt();
    }

    /** Until when frames differ by time alone. */
    long movesUntil() {
        boolean pageMoves =
                scene().settings().isOn(Setting.ANIMATION) && !Dialogs.isOpen(interaction) && page.movesFor() > 0;
        return pageMoves ? inSightSince() + page.movesFor() : shots.endsAt();
    }

    /** When a frame is next due that must not be dropped. */
    long nextChangeAt(long now) {
        long ending = LongStream.of(shots.endsAt(), movesUntil())
                .filter(at -> at > now)
                .min()
                .orElse(EventSource.NEVER);
        return Math.min(ending, Math.min(shots.nextWordGoesAt(now), timedAnswerAt()));
    }

    boolean takeBell(long now) {
        return shots.takeBell(now);
    }

    private long inSightSince() {
        return Math.max(openedAt, shots.endsAt());
    }

    private long timedAnswerAt() {
        return interaction.report() != null
                ? EventSource.NEVER
                : page.timedAnswer()
                        .map(answer -> inSightSince() + answer.afterMillis())
                        .orElse(EventSource.NEVER);
    }

    Frame frame(Area size, long now) {
        Canvas canvas = new Canvas(size.width(), size.height());
        ShotQueue.Timed playing = shots.playingAt(now).orElse(null);
        Frame frame;
        if (playing == null) {
            frame = new Frame(canvas, abilities, interaction, now - inSightSince());
            Composer.draw(frame, page);
            latest = frame;
            unread = false;
        } else {
            frame = new Frame(
                    canvas,
                    abilities,
                    new Interaction(sceneOf(playing.animation(), now - playing.startsAt())),
                    now - playing.startsAt());
            Composer.draw(frame, pages.open(playing.animation()));
        }
        // A word stays on only where it hides nothing that the player is aiming at, unless it had no other moment.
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

    /** It holds only what was known before the volley, and the shots that have landed. */
    private Scene sceneOf(ShotAnimation animation, long elapsed) {
        Notice.Fired fired = animation.fired();
        List<Shot> landed = animation.landed(elapsed);
        List<Notice> notices =
                landed.isEmpty() ? List.of() : List.of(new Notice.Fired(fired.shooter(), landed, fired.before()));
        return new Scene(
                scene().settings(),
                Prompt.of(Question.WAITING, fired.shooter()),
                new View.Battle(fired.before()),
                notices,
                scene().invitation());
    }

    @Nullable
    Intent onTick(long now) {
        return now >= timedAnswerAt()
                ? page.timedAnswer().map(Page.TimedAnswer::intent).orElse(null)
                : null;
    }

    /** Nothing is answered blind: a window that is too small takes no input. */
    @Nullable
    Intent onPress(Event.Pressed pressed, Area size, long now) {
        boolean gesture = InputGuard.isGesture(pressed);
        boolean heldBack = isHeldBack(pressed.millis());
        boolean echo = pressed.repeated() && InputGuard.confirms(pressed);
        if (!Composer.fits(size.width(), size.height()) || (heldBack && (!gesture || echo))) {
            return null;
        }
        if (gesture) {
            shots.skip(now);
        }
        if (heldBack && onlySkips(pressed)) {
            return null;
        }
        Frame frame = frame(size, Math.max(now, shots.endsAt()));
        keepViews();
        return route(pressed, frame);
    }

    private boolean onlySkips(Event.Pressed pressed) {
        Input input = pressed.input();
        return interaction.line().isEmpty()
                && (InputGuard.confirms(pressed) || input == Input.Key.ESCAPE || input.equals(new Input.Text(" ")));
    }

    private @Nullable Intent route(Event.Pressed pressed, Frame frame) {
        Input input = pressed.input();
        boolean covered = scene().question().isDialog();
        if (input instanceof Input.Mouse mouse
                && mouse.action() == Input.Mouse.Action.CLICK
                && pressed.repeated()
                && frame.controls()
                        .under(mouse)
                        .filter(control -> control.kind() == Control.Kind.STEPPER)
                        .isEmpty()) {
            return null;
        }
        if (interaction.report() != null && !(input instanceof Input.Text)) {
            boolean scrolled = interaction.scrollReport(input, Dialogs.hiddenLines(frame));
            return !scrolled && InputGuard.isGesture(pressed) ? dismissReport(input) : null;
        }
        interaction.closeReport();
        if (input instanceof Input.Text text) {
            if (!covered) {
                return page.onText(text.text(), frame);
            }
            interaction.line().append(text.text());
        } else if (input instanceof Input.Key key) {
            return covered ? interaction.onKey(key, frame.controls()) : page.onKey(key, pressed.repeated(), frame);
        } else if (input instanceof Input.Mouse mouse) {
            Intent intent = covered ? interaction.onMouse(mouse, frame.controls()) : page.onMouse(mouse, frame);
            if (intent != null) {
                interaction.line().clear();
            }
            return intent;
        }
        return null;
    }

    /** After a typed menu entry, Enter is the empty line that also leaves the menu, as it is in line mode. */
    private @Nullable Intent dismissReport(Input input) {
        interaction.closeReport();
        boolean leavesMenu =
                input == Input.Key.ENTER && scene().question().isDialog() && interaction.focus() == Command.BACK;
        return leavesMenu ? Command.ENTER : null;
    }

    /** Scrolling goes on from what was last in view. */
    private void keepViews() {
        if (latest != null) {
            latest.grids().forEach(Grid::keep);
        }
        latest = null;
    }
}
