package battleship.screen;

import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.screen.input.Control;
import battleship.screen.input.Layout;
import battleship.terminal.input.Input;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A screen as a click finds it: whose it is, and what lies under the pointer. */
record Sight(Scene scene, Layout layout, boolean hasReport) {
    boolean isSameTurn(Sight other) {
        return turn() == other.turn();
    }

    /** It changes whenever the keyboard may change hands, and at a result. */
    private @Nullable Enum<?> turn() {
        if (scene.question().isCurtain() || scene.question().kind() == Question.Kind.RESULT) {
            return scene.question();
        }
        return scene.view() instanceof View.Battle battle && battle.boards().isHotSeat()
                ? battle.boards().focus()
                : null;
    }

    /** Whether the click would do the same on both screens, and for the same player. */
    boolean agreesWith(Sight other, Input.Mouse click) {
        return isSameTurn(other)
                && isCovered() == other.isCovered()
                && controlUnder(click).equals(other.controlUnder(click))
                && cellUnder(click).equals(other.cellUnder(click));
    }

    boolean isSameCell(Input.Mouse one, Input.Mouse other) {
        return cellUnder(one).isPresent() && cellUnder(one).equals(cellUnder(other));
    }

    boolean isOnStepper(Input.Mouse click) {
        return layout.controls()
                .under(click)
                .filter(control -> control.kind() == Control.Kind.STEPPER)
                .isPresent();
    }

    /** Whether the click is on a cell that can be fired at now. */
    boolean isAimed(Input.Mouse click) {
        return scene.view() instanceof View.Battle battle
                && !scene.question().isWaiting()
                && layout.gridOf(battle.boards().focus())
                        .flatMap(grid -> grid.cellUnder(click))
                        .filter(cell ->
                                !battle.boards().focused().known().mark(cell).isShot())
                        .isPresent();
    }

    private boolean isCovered() {
        return hasReport || scene.question().isDialog();
    }

    private Optional<Object> controlUnder(Input.Mouse click) {
        return layout.controls().under(click).map(control -> control.id() == null ? control.area() : control.id());
    }

    /** The ocean's owner and the cell. */
    private Optional<List<Object>> cellUnder(Input.Mouse click) {
        return layout.grids().stream()
                .flatMap(grid -> grid.cellUnder(click).map(cell -> List.<Object>of(grid.owner(), cell)).stream())
                .findFirst();
    }
}
