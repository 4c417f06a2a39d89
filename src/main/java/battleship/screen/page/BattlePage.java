package battleship.screen.page;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.HintTaken;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.game.Coordinate;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.board.Grid;
import battleship.screen.board.OceanPair;
import battleship.screen.board.PairLayout;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Interaction;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aiming at the enemy's ocean, or waiting for the other side to. */
final class BattlePage implements Page {
    private final Boards boards;
    private final OceanPair oceans;
    private final Interaction interaction;
    private final Viewport target;

    /** The battle's own question, also while a dialog stands in front of it. */
    private final Question question;

    /** Enter fires only at a cell that was aimed at in this turn, so that a stray one costs nothing. */
    private boolean aimed;

    BattlePage(Boards boards, OceanPair oceans, Interaction interaction, @Nullable BattlePage previous) {
        this.boards = boards;
        this.oceans = oceans;
        this.interaction = interaction;
        this.target = oceans.viewport(boards.focus());
        Scene scene = interaction.scene();
        this.question = scene.question().isDialog() && previous != null ? previous.question : scene.question();
        this.aimed = previous != null
                && previous.aimed
                && previous.boards.log().size() == boards.log().size()
                && !scene.question().isDialog();
        scene.notices(Notice.Fired.class).forEach(oceans::follow);
        scene.notices(Notice.Hint.class).forEach(hint -> aim(hint.cells().get(0)));
    }

    private Side shooter() {
        return boards.focus().other();
    }

    private boolean isAiming() {
        return interaction.scene().prompt().preferred() == null
                && !interaction.scene().question().isWaiting();
    }

    @Override
    public String heading(Translations texts) {
        return question == Question.WAITING_FOR_FLEET
                ? texts.say("screen.placing", boards.seat(boards.focus()))
                : texts.say("screen.turn", boards.seat(shooter()));
    }

    @Override
    public Side player() {
        return shooter();
    }

    @Override
    public String keys(Frame frame) {
        return interaction.focus() != null
                ? "buttons"
                : isAiming() ? interaction.scene().question().name() : "WAITING";
    }

    /** How to fire a single shot is in the keys already. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        List<NewsLine> advice = frame.scene().question() == Question.SHOT ? List.of() : Page.super.lines(frame);
        // Where the log has no room, a friend must still hear of a hint.
        boolean hinted = boards.isHotSeat()
                && boards.hints()
                        .contains(new HintTaken(boards.focus(), boards.log().size() - 1));
        return hinted && layout(frame.body()).log().height() < 3
                ? List.of(new NewsLine(frame.texts().say("screen.hintOf", boards.seat(boards.focus())), Ink.STRONG))
                : advice;
    }

    private PairLayout layout(Area body) {
        return PairLayout.of(body, boards.rules().size(), boards.focus(), PromptAreas.USUAL_NEWS_ROWS);
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        PairLayout layout = layout(body);
        Side pointer = isAiming() && interaction.focus() == null ? shooter() : null;
        oceans.draw(
                frame,
                layout,
                boards,
                Pair.of(side -> oceans.look(boards, side, side == boards.focus())
                        .withCursor(side == boards.focus() ? pointer : null)));
        return layout.prompt();
    }

    @Override
    public @Nullable Intent onText(String text, Frame frame) {
        if (text.equals(" ") && interaction.line().isEmpty() && interaction.focus() == null) {
            return fire();
        }
        Page.super.onText(text, frame);
        followTyping();
        return null;
    }

    /** The cursor shows the cell being typed. */
    private void followTyping() {
        if (isAiming()
                && interaction.typedSoFar() instanceof Intent.Fire fire
                && boards.rules().size().contains(fire.cells().get(fire.cells().size() - 1))) {
            pointAt(fire.cells().get(fire.cells().size() - 1));
        }
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Frame frame) {
        if (interaction.focus() != null
                && (key == Input.Key.UP
                        || (key == Input.Key.ESCAPE && interaction.line().isEmpty()))) {
            interaction.focus(null);
        } else if (interaction.focus() == null && target.stepsOff(key, repeated)) {
            interaction.focusButtons(frame.controls());
        } else if (interaction.focus() == null && target.move(key)) {
            aim(target.cursor());
        } else if (interaction.focus() == null
                && interaction.line().isEmpty()
                && (key == Input.Key.ENTER || key == Input.Key.ESCAPE)) {
            return key == Input.Key.ENTER ? fire() : Command.MENU;
        } else {
            Intent intent = interaction.onKey(key, frame.controls());
            followTyping();
            return intent;
        }
        return null;
    }

    private @Nullable Intent fire() {
        boolean backOnAMark =
                interaction.hasMovedOn() && boards.focused().aimed().contains(target.cursor());
        if (interaction.scene().prompt().commands().contains(Command.FIRE) && !backOnAMark) {
            return Command.FIRE;
        }
        if (!aimed && isAiming()) {
            interaction.complain("screen.aimFirst");
            return null;
        }
        return new Intent.Pick(target.cursor());
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Frame frame) {
        if (oceans.scrollWith(mouse, frame, layout(frame.body()), boards)) {
            return null;
        }
        for (Grid grid : frame.grids()) {
            Coordinate cell = grid.cellUnder(mouse).orElse(null);
            if (cell != null) {
                return onCell(mouse.action(), grid.owner(), cell);
            }
        }
        return interaction.onMouse(mouse, frame.controls());
    }

    private @Nullable Intent onCell(Input.Mouse.Action action, Side owner, Coordinate cell) {
        boolean atTarget = isAiming() && owner == boards.focus();
        if (action == Input.Mouse.Action.CLICK && isAiming() && !atTarget) {
            interaction.complain("screen.ownOcean");
        } else if (action == Input.Mouse.Action.CLICK) {
            if (atTarget) {
                pointAt(cell);
            }
            return new Intent.Pick(cell);
        } else if (action == Input.Mouse.Action.MOVE
                && atTarget
                && (interaction.focus() != null || !cell.equals(target.cursor()))) {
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
        target.moveTo(cell);
        interaction.focus(null);
        interaction.moveOn();
    }
}
