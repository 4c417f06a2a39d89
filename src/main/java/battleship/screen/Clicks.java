package battleship.screen;

import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.loop.Event.Repeat;
import battleship.screen.widget.Control;
import battleship.screen.widget.HitMap;
import battleship.terminal.Input;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lets a click act only if it means what it did on the screen that was in sight when its gesture began. */
final class Clicks {
    private @Nullable Click previous;

    private record Click(Input.Mouse mouse, Snapshot begunOn) {}

    /** A screen as it was at one moment, kept to find out what a click on it would have hit. */
    record Snapshot(Scene scene, HitMap map, boolean hasReport) {
        /** A value that changes whenever the keyboard may change hands, and when a result is shown. */
        private @Nullable Enum<?> turn() {
            if (scene.question().isCurtain() || scene.question().kind() == Question.Kind.RESULT) {
                return scene.question();
            }
            return scene.view() instanceof View.Battle battle && battle.boards().isHotSeat()
                    ? battle.boards().focus()
                    : null;
        }

        /** Whether the click would do the same on both screens, and for the same player. */
        private boolean agreesWith(Snapshot other, Input.Mouse click) {
            return turn() == other.turn()
                    && isCovered() == other.isCovered()
                    && controlUnder(click).equals(other.controlUnder(click))
                    && map.cellUnder(click).equals(other.map.cellUnder(click));
        }

        /** Whether the click is on a cell that can be fired at now. */
        boolean isAimed(Input.Mouse click) {
            return scene.view() instanceof View.Battle battle
                    && !scene.question().isWaiting()
                    && map.gridOf(battle.boards().focus())
                            .flatMap(grid -> grid.cellUnder(click))
                            .filter(cell -> !battle.boards()
                                    .focused()
                                    .known()
                                    .mark(cell)
                                    .isShot())
                            .isPresent();
        }

        private boolean isCovered() {
            return hasReport || scene.question().isDialog();
        }

        private Optional<Object> controlUnder(Input.Mouse click) {
            return map.controls().under(click).map(control -> control.id() == null ? control.area() : control.id());
        }
    }

    /** @param seen the screen in sight at the press, which differs from the present one while a shot is shown */
    boolean acts(Input.Mouse click, Repeat repeat, Snapshot seen, Snapshot present) {
        Click first = repeat == Repeat.NONE ? null : previous;
        // Clicks that go on without a pause stay with the player who began them.
        previous = new Click(click, first == null || first.begunOn().turn() == seen.turn() ? seen : first.begunOn());
        if (!seen.agreesWith(present, click)) {
            return false;
        }
        if (first == null) {
            return repeat != Repeat.SURE;
        }
        HitMap map = present.map();
        boolean onStepper = map.controls().under(click).map(Control::kind).equals(Optional.of(Control.Kind.STEPPER));
        boolean sameCell =
                map.cellUnder(click).isPresent() && map.cellUnder(click).equals(map.cellUnder(first.mouse()));
        return (onStepper || (repeat == Repeat.POSSIBLE && !sameCell))
                && first.begunOn().agreesWith(present, click);
    }
}
