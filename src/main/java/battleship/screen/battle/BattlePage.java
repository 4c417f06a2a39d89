package battleship.screen.battle;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.HintTaken;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.board.Grid;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.OceanPair;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aiming at the enemy's ocean, or waiting for the other side to. */
public final class BattlePage extends Page<View.Battle> {
    private final OceanPair oceans;

    /** The battle's own question, also while a dialog stands in front of it. */
    private Question question;

    /** Enter fires only at a cell that was aimed at in this turn, so that a stray one costs nothing. */
    private boolean aimed;

    public BattlePage(Scene scene) {
        super(scene);
        this.oceans = new OceanPair(boards());
        this.question = scene.question();
    }

    @Override
    protected void onScene(View.@Nullable Battle before) {
        boolean dialog = scene().question().isDialog();
        question = dialog && before != null ? question : scene().question();
        aimed &=
                before != null && before.boards().log().size() == boards().log().size() && !dialog;
        scene().notices(Notice.Fired.class).forEach(oceans::follow);
        scene().notices(Notice.Hint.class).forEach(hint -> aim(hint.cells().get(0)));
    }

    @Override
    public void onLayout(Layout layout) {
        oceans.startFrom(layout);
    }

    public OceanPair oceans() {
        return oceans;
    }

    private Boards boards() {
        return view().boards();
    }

    private Viewport target() {
        return oceans.viewport(boards().focus());
    }

    private Side shooter() {
        return boards().focus().other();
    }

    private boolean isAiming() {
        return scene().prompt().preferred() == null && !scene().question().isWaiting();
    }

    @Override
    public String heading(Translations texts) {
        return question == Question.WAITING_FOR_FLEET
                ? texts.say("screen.placing", boards().seat(boards().focus()))
                : texts.say("screen.turn", boards().seat(shooter()));
    }

    @Override
    public Side player() {
        return shooter();
    }

    @Override
    public String keys(Frame frame) {
        return focus() != null ? "buttons" : isAiming() ? scene().question().name() : "WAITING";
    }

    /** How to fire a single shot is in the keys already. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        List<NewsLine> advice = scene().question() == Question.SHOT ? List.of() : super.lines(frame);
        // Where the log has no room, a friend must still hear of a hint.
        boolean hinted = boards().isHotSeat()
                && boards().hints()
                        .contains(new HintTaken(boards().focus(), boards().log().size() - 1));
        return hinted && OceanPair.layout(frame.body(), boards()).aside().height() < 3
                ? List.of(new NewsLine(frame.texts().say("screen.hintOf", boards().seat(boards().focus())), Ink.STRONG))
                : advice;
    }

    @Override
    public Area draw(Frame frame, Area body) {
        OceanLayout layout = OceanPair.layout(body, boards());
        Side pointer = isAiming() && focus() == null ? shooter() : null;
        oceans.draw(
                frame,
                layout,
                boards(),
                Pair.of(side -> oceans.look(boards(), side, side == boards().focus())
                        .withCursor(side == boards().focus() ? pointer : null)));
        return layout.prompt();
    }

    @Override
    public @Nullable Intent onText(String text) {
        if (text.equals(" ") && !isTyping() && focus() == null) {
            return fire();
        }
        super.onText(text);
        followTyping();
        return null;
    }

    /** The cursor shows the cell being typed. */
    private void followTyping() {
        if (isAiming()
                && line().peek(scene()) instanceof Intent.Fire fire
                && boards().rules()
                        .size()
                        .contains(fire.cells().get(fire.cells().size() - 1))) {
            pointAt(fire.cells().get(fire.cells().size() - 1));
        }
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        if (focus() != null && (key == Input.Key.UP || (key == Input.Key.ESCAPE && !isTyping()))) {
            focus(null);
        } else if (focus() == null && target().stepsOff(key, repeated)) {
            focusButtons(layout);
        } else if (focus() == null && target().move(key)) {
            aim(target().cursor());
        } else if (focus() == null && !isTyping() && (key == Input.Key.ENTER || key == Input.Key.ESCAPE)) {
            return key == Input.Key.ENTER ? fire() : Command.MENU;
        } else {
            Intent intent = super.onKey(key, false, layout);
            followTyping();
            return intent;
        }
        return null;
    }

    private @Nullable Intent fire() {
        boolean backOnAMark = hasMovedOn() && boards().focused().aimed().contains(target().cursor());
        if (scene().prompt().commands().contains(Command.FIRE) && !backOnAMark) {
            return Command.FIRE;
        }
        if (!aimed && isAiming()) {
            complain("screen.aimFirst");
            return null;
        }
        return new Intent.Pick(target().cursor());
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        if (oceans.scrollWith(mouse, layout)) {
            return null;
        }
        for (Grid grid : layout.grids()) {
            Coordinate cell = grid.cellUnder(mouse).orElse(null);
            if (cell != null) {
                return onCell(mouse.action(), grid.owner(), cell);
            }
        }
        return super.onMouse(mouse, layout);
    }

    private @Nullable Intent onCell(Input.Mouse.Action action, Side owner, Coordinate cell) {
        boolean atTarget = isAiming() && owner == boards().focus();
        if (action == Input.Mouse.Action.CLICK && isAiming() && !atTarget) {
            complain("screen.ownOcean");
        } else if (action == Input.Mouse.Action.CLICK) {
            if (atTarget) {
                pointAt(cell);
            }
            return new Intent.Pick(cell);
        } else if (action == Input.Mouse.Action.MOVE
                && atTarget
                && (focus() != null || !cell.equals(target().cursor()))) {
            aim(cell);
        }
        return null;
    }

    private void aim(Coordinate cell) {
        pointAt(cell);
        aimed = true;
    }

    /** Moves the cursor without making it an aim that Enter could fire. */
    private void pointAt(Coordinate cell) {
        target().moveTo(cell);
        focus(null);
        moveOn();
    }
}
