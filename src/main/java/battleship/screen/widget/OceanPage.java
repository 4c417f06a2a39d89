package battleship.screen.widget;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.OceanPair;
import battleship.screen.board.Panel;
import battleship.screen.board.Viewport;
import battleship.terminal.Input;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A page with one or both oceans of a game. It scrolls them, moves the cursor, and finds the cell under the mouse. */
public abstract class OceanPage<V extends View.WithBoards> extends Page<V> {
    private final OceanPair oceans;

    protected OceanPage(Scene scene) {
        super(scene);
        this.oceans = new OceanPair(((View.WithBoards) scene.view()).boards());
    }

    public final OceanPair oceans() {
        return oceans;
    }

    protected final Boards boards() {
        return view().boards();
    }

    /** The cursor and scrolling of the ocean that the arrows move on. */
    protected Viewport viewport() {
        return oceans.viewport(boards().focus());
    }

    protected final Coordinate cursor() {
        return viewport().cursor();
    }

    protected final boolean isOnOcean() {
        return focus() == Focus.OCEAN;
    }

    @Override
    protected Object defaultFocus() {
        return Objects.requireNonNullElse(scene().prompt().preferred(), Focus.OCEAN);
    }

    @Override
    public final void onShown(HitMap map) {
        oceans.startFrom(map);
    }

    /** How to draw the ocean that the question is about. It shows the cursor while it has the focus. */
    protected final BoardLook look() {
        return oceans.look(boards(), boards().focus(), true).withCursor(isOnOcean() ? player() : null);
    }

    /** Draws both oceans as a battle shows them, and returns the area for the prompt. */
    protected final Area drawBoth(Frame frame, Function<Side, BoardLook> looks) {
        OceanLayout layout = OceanPair.layout(frame, boards());
        oceans.draw(frame, layout, boards(), Pair.of(looks));
        return layout.prompt();
    }

    /** Draws one ocean under its heading. */
    protected final void drawOne(Frame frame, BoardLook look, Panel place) {
        BoardPanel panel = new BoardPanel(frame, look, place);
        panel.heading(boards());
        panel.draw();
    }

    /** Binds the keys that move the cursor. Down from the last row leads to the buttons, and Up leads back. */
    protected final void bindCursor(Keys keys, HitMap map, String help) {
        if (isOnOcean()) {
            Keys.Action move = press -> {
                Input.Key key = (Input.Key) press.input();
                if (viewport().stepsOff(key, press.repeated())) {
                    focus(firstButton(map));
                } else {
                    aimAt(viewport().after(key));
                }
                return null;
            };
            String jumpHelp = help.equals(Keys.UNLISTED) ? Keys.UNLISTED : "jump";
            keys.on(help, move, Input.Key.UP, Input.Key.DOWN, Input.Key.LEFT, Input.Key.RIGHT)
                    .on(jumpHelp, move, Input.Key.HOME, Input.Key.END, Input.Key.PAGE_UP, Input.Key.PAGE_DOWN);
        } else if (focus() instanceof Command) {
            bindFocus(keys, "toOcean", Focus.OCEAN, Input.Key.UP);
        }
    }

    /** The preferred button, or else the first. */
    protected final Object firstButton(HitMap map) {
        return Objects.requireNonNullElse(
                scene().prompt().preferred(), map.controls().firstButton(focus()));
    }

    /** Moves the cursor to a cell that the player has chosen, and brings the focus to the ocean. */
    protected void aimAt(Coordinate cell) {
        viewport().moveTo(cell);
        focus(Focus.OCEAN);
        moveOn();
    }

    /** Moves the cursor to the cell under the mouse. Movement within the same cell changes nothing. */
    protected final void hover(Coordinate cell) {
        if (!isOnOcean() || !cell.equals(cursor())) {
            aimAt(cell);
        }
    }

    @Override
    protected @Nullable Intent onMouse(Input.Mouse mouse, HitMap map) {
        if (oceans.scrollWith(mouse, map)) {
            return null;
        }
        HitMap.Cell cell = map.cellUnder(mouse).orElse(null);
        Intent pressed = super.onMouse(mouse, map);
        return cell == null || pressed != null ? pressed : onCell(mouse.action(), cell.owner(), cell.coordinate());
    }

    /** Called for whatever the mouse does on a cell, except scrolling. */
    protected @Nullable Intent onCell(Input.Mouse.Action action, Side owner, Coordinate cell) {
        return null;
    }
}
