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

/**
 * Decides whether a click counts. The screen can change between the two clicks of a double click, or while a shot is
 * animated, so a click counts only if it still hits what the player saw when they began to click.
 */
final class Clicks {
    private @Nullable Click previous;

    private record Click(Input.Mouse mouse, Snapshot begunOn) {}

    /** A screen as it was at one moment, kept to find out what a click on it would have hit. */
    record Snapshot(Scene scene, HitMap map, boolean hasReport) {
        /**
         * Identifies whose turn it is at the keyboard. Each hand-over screen and result counts as a turn of its own.
         */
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

    /**
     * Returns whether the click counts.
     *
     * @param seen the screen that the player saw when they clicked
     * @param present the screen that would get the click; it differs from {@code seen} while a shot is animated
     */
    boolean acts(Input.Mouse click, Repeat repeat, Snapshot seen, Snapshot present) {
        Click first = repeat == Repeat.NONE ? null : previous;
        // A run of quick clicks belongs to the player who began it, even if the turn passes meanwhile.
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
