package battleship.screen;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Tile;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Side;
import battleship.game.Size;
import battleship.terminal.input.Input;
import org.jspecify.annotations.Nullable;

/** What the mouse does. */
final class Pointer {
    private static final int DOUBLE_CLICK_MILLIS = 500;
    private static final int WHEEL_CELLS = 2;
    private static final int EDGE_CELLS = 5;

    private final Desk desk;
    private Input.@Nullable Mouse lastClick;
    private long lastClickAt;

    Pointer(Desk desk) {
        this.desk = desk;
    }

    @Nullable
    Intent use(Input.Mouse mouse, Frame frame, long now) {
        Grid grid = frame.grids().stream()
                .filter(each -> each.panel().contains(mouse.x(), mouse.y())
                        && desk.scene().view() instanceof View.WithBoards)
                .findFirst()
                .orElse(null);
        switch (mouse.action()) {
            case CLICK -> {
                return click(mouse, frame, grid, isDouble(mouse, now));
            }
            case MOVE, DRAG -> hover(mouse, frame, grid);
            case RELEASE -> {}
            case RIGHT_CLICK -> {
                hover(mouse, frame, grid);
                if (desk.mode() == Mode.PLACE) {
                    desk.turnShip();
                }
            }
            case WHEEL_UP -> scroll(grid, Direction.UP, WHEEL_CELLS);
            case WHEEL_DOWN -> scroll(grid, Direction.DOWN, WHEEL_CELLS);
        }
        return null;
    }

    private boolean isDouble(Input.Mouse click, long now) {
        Input.Mouse before = lastClick;
        boolean soon = now - lastClickAt < DOUBLE_CLICK_MILLIS;
        lastClick = click;
        lastClickAt = now;
        return soon && before != null && before.x() == click.x() && before.y() == click.y();
    }

    private void hover(Input.Mouse mouse, Frame frame, @Nullable Grid grid) {
        if (desk.mode() == Mode.CHOOSE) {
            frame.controlAt(mouse.x(), mouse.y()).map(Control::id).ifPresent(desk::focus);
        } else if (desk.mode().playsOnBoard()
                && grid != null
                && grid.owner() == desk.ocean()
                && grid.cells().contains(mouse.x(), mouse.y())) {
            desk.focus(null);
            Coordinate cell = grid.cellAt(mouse.x(), mouse.y());
            if (!cell.equals(desk.cursor())) {
                desk.aim(cell);
            }
        }
    }

    private void scroll(@Nullable Grid grid, Direction direction, int cells) {
        if (grid == null) {
            return;
        }
        Size size = desk.size();
        if (direction.rowStep() == 0 ? grid.columns() < size.width() : grid.rows() < size.height()) {
            desk.viewport(grid.owner()).scroll(direction, cells, size);
        }
    }

    private @Nullable Intent click(Input.Mouse mouse, Frame frame, @Nullable Grid grid, boolean doubled) {
        if (desk.report() != null) {
            if (!doubled) {
                desk.closeReport();
            }
            return null;
        }
        Control control = frame.controlAt(mouse.x(), mouse.y()).orElse(null);
        if (control != null) {
            // A dialog that opened under the pointer must be read before it is answered.
            return doubled && Dialogs.isModal(desk.scene().question()) ? null : control.press();
        }
        if (grid == null) {
            return null;
        }
        if (!grid.cells().contains(mouse.x(), mouse.y())) {
            grid.edgeAt(mouse.x(), mouse.y()).ifPresent(direction -> scroll(grid, direction, EDGE_CELLS));
            return null;
        }
        return desk.mode().playsOnBoard() ? clickCell(grid.owner(), grid.cellAt(mouse.x(), mouse.y()), doubled) : null;
    }

    private @Nullable Intent clickCell(Side owner, Coordinate cell, boolean doubled) {
        boolean placing = desk.mode() == Mode.PLACE;
        if (owner != desk.ocean()) {
            desk.complain(placing ? "screen.enemyOcean" : "screen.ownOcean");
            return null;
        }
        // The board may have changed hands, or come out from under a menu, between the two clicks.
        Tile tile = desk.boards().focused().tile(cell);
        if (doubled
                && !placing
                && tile != Tile.AIMED
                && !desk.boards().focused().known().mark(cell).isShot()) {
            return null;
        }
        desk.focus(null);
        desk.pointAt(cell);
        return placing ? new Intent.Drop(cell, desk.heading()) : new Intent.Pick(cell);
    }
}
