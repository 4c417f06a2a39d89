package battleship.screen.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.art.Area;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.OceanLayout;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.OceanPage;
import battleship.screen.widget.Scroll;
import battleship.terminal.Input;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The page for placing a fleet. The ship in hand follows the mouse or the arrows, and a placed ship can be lifted. */
public final class PlacementPage extends OceanPage<View.Placement> {
    private final ShipInHand hand = new ShipInHand();

    /** The cell on which the mouse button went down, or null if that was off the ocean. */
    private @Nullable Coordinate pressedOn;

    /** Whether the last click took a ship in hand, so that releasing the button on another cell drops it there. */
    private boolean dragging;

    /** Whether the last answer came from a key on the ocean. The focus then stays there, to move the next ship. */
    private boolean movedByKeys;

    public PlacementPage(Scene scene) {
        super(scene);
    }

    /** Each player gets a new page, because the place where the cursor rested would give a ship away. */
    @Override
    public boolean continuesWith(View next) {
        return next instanceof View.Placement later
                && later.boards().focus() == player()
                && later.fleet().rules().size().equals(size());
    }

    @Override
    protected void onScene(View.@Nullable Placement before) {
        Ship preview = boards().focused().preview();
        boolean anotherShip =
                before == null || !before.fleet().equals(view().fleet()) || before.next() != view().next();
        if (preview != null) {
            viewport().moveTo(preview.origin());
            hand.take(preview);
        } else if (view().start() != null) {
            viewport().moveTo(view().start());
        } else if (anotherShip && view().lifted() != null) {
            hand.take(view().lifted());
        } else if (anotherShip && view().next() != null) {
            hand.takeNew(view().next(), view().fleet());
        }
        boolean stillArranging = before != null && before.lifted() != null && movedByKeys;
        movedByKeys = false;
        if (stillArranging || (focus() instanceof ShipType && view().next() != null)) {
            focus(Focus.OCEAN);
        }
    }

    private Size size() {
        return view().fleet().rules().size();
    }

    /** Whether the player is choosing where a ship goes. This is false during a confirmation or a dialog. */
    private boolean isHolding() {
        return view().next() != null && scene().prompt().preferred() == null;
    }

    /**
     * Whether Enter or a click would lift the ship under the cursor. It would not while another ship is being moved.
     */
    private boolean wouldLift() {
        return view().lifted() == null
                && boards().focused().preview() == null
                && view().fleet().shipAt(cursor()).isPresent();
    }

    /** The ship in hand, at the place typed so far or else at the cursor. Null if no ship is held. */
    private @Nullable Ship shipInHand() {
        ShipType type = view().next();
        return type == null || !isHolding()
                ? null
                : shipOf(line().peek(scene())).orElseGet(() -> hand.ship(type));
    }

    /** The next ship at the place that the answer gives, if that has both a cell and a direction. */
    private Optional<Ship> shipOf(@Nullable Intent answer) {
        return answer instanceof Intent.Place place
                        && place.direction() != null
                        && view().next() != null
                        && size().contains(place.start())
                ? Optional.of(Ship.at(view().next(), place.start(), place.direction()))
                : Optional.empty();
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.placing", boards().seat(player()));
    }

    @Override
    public Side player() {
        return boards().focus();
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Ship held = shipInHand();
        if (view().next() == null || (held != null && wouldLift() && !isTyping())) {
            return List.of(NewsLine.advice(frame.advice("screen.rearrange")));
        }
        Refusal refusal = held == null ? null : view().fleet().refusal(held).orElse(null);
        if (refusal != null && (hasMovedOn() || !scene().hasProblem())) {
            return List.of(NewsLine.objection(frame.texts().name(refusal)));
        }

        return isHolding() && view().start() == null
                ? List.of(NewsLine.advice(frame.advice(frame.hasHover() ? "screen.place" : "screen.placeByClick")))
                : super.lines(frame);
    }

    @Override
    public Area draw(Frame frame, Area body) {
        ShipList ships = new ShipList(view());
        int columns = ships.columns(frame, OceanLayout.columnsBeside(body, size(), 2));
        OceanLayout layout =
                OceanLayout.best(body, size(), OceanLayout.Needs.ofOneOcean(columns, ShipType.values().length));
        Ship held = shipInHand();
        BoardLook look = held == null
                ? look()
                : look().choosing(held, view().fleet().refusal(held).isPresent());
        String placed = frame.texts()
                .say(
                        "screen.placed",
                        view().fleet().size(),
                        view().fleet().rules().ships().total());
        BoardPanel panel = new BoardPanel(frame, look, layout.panel(player()));
        panel.heading(boards(), List.of(placed), Ink.FAINT);
        panel.draw();
        ships.draw(frame, layout.aside());
        return layout.prompt();
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        if (boards().focused().preview() == null) {
            bindCursor(keys, map, "move");
            bindFocus(keys, "toOcean", Focus.OCEAN, Input.Key.ESCAPE);
        }
        if (view().next() != null) {
            keys.answer("turn", Command.ROTATE, Keys.SPACE);
        }
        if (isOnOcean()) {
            keys.on(isHolding() && !wouldLift() ? "place" : "lift", press -> byKey(liftOrDrop()), Input.Key.ENTER);
            if (view().lifted() != null) {
                keys.on("putBack", press -> byKey(Command.BACK), Input.Key.ESCAPE);
            }
            bindFocus(keys, "toButtons", firstButton(map), Input.Key.ESCAPE);
            keys.answer("turnToo", isHolding() ? Command.ROTATE : null, Input.Key.TAB);
        }
    }

    private @Nullable Intent byKey(@Nullable Intent answer) {
        movedByKeys = true;
        return answer;
    }

    @Override
    protected @Nullable Intent afterInput(@Nullable Intent intent) {
        if (!isHolding()) {
            return intent;
        }
        // The cursor shows the cell being typed.
        if (line().peek(scene()) instanceof Intent.Place place && size().contains(place.start())) {
            hover(place.start());
        }
        // If a typed place is refused, the ship stays in hand there, ready to be nudged.
        shipOf(intent).ifPresent(hand::take);
        // Only this page knows about the ship in hand, so it handles the rotation itself.
        if (intent == Command.ROTATE) {
            hand.turn();
            aimAt(cursor());
            return null;
        }
        return intent;
    }

    @Override
    protected @Nullable Intent onMouse(Input.Mouse mouse, HitMap map) {
        boolean turns = mouse.action() == Input.Mouse.Action.RIGHT_CLICK
                || (Scroll.notches(mouse) != 0 && map.showsWholeOceans());
        if (turns && view().next() != null) {
            return Command.ROTATE;
        }
        Intent intent = super.onMouse(mouse, map);
        if (mouse.action() == Input.Mouse.Action.CLICK) {
            pressedOn = map.cellUnder(mouse).map(HitMap.Cell::coordinate).orElse(null);
        }
        if (mouse.action() == Input.Mouse.Action.CLICK || mouse.action() == Input.Mouse.Action.RELEASE) {
            dragging = intent instanceof Intent.Lift || intent instanceof Intent.ChooseShip;
        }
        return intent;
    }

    @Override
    protected @Nullable Intent onCell(Input.Mouse.Action action, Side owner, Coordinate cell) {
        if (action == Input.Mouse.Action.CLICK) {
            viewport().moveTo(cell);
            return liftOrDrop();
        }
        if (action == Input.Mouse.Action.RELEASE && dragging && isHolding() && !cell.equals(pressedOn)) {
            hover(cell);
            return drop();
        }
        if ((action == Input.Mouse.Action.MOVE || action == Input.Mouse.Action.DRAG) && (isHolding() || isOnOcean())) {
            hover(cell);
        }
        return null;
    }

    private @Nullable Intent liftOrDrop() {
        if (wouldLift()) {
            return new Intent.Lift(cursor());
        }
        if (view().next() == null) {
            complain("screen.noShipThere");
        }
        return drop();
    }

    private @Nullable Intent drop() {
        ShipType type = view().next();
        return type == null
                ? null
                : new Intent.Drop(hand.ship(type).origin(), hand.ship(type).direction());
    }

    /** The ship that follows the cursor during placement. It knows its direction, and which of its cells is held. */
    private final class ShipInHand {

        private boolean vertical;
        private int heldBy;

        void turn() {
            vertical = !vertical;
        }

        /** Returns the ship at the cursor, pushed back inside the ocean if it would cross the edge. */
        Ship ship(ShipType type) {
            int back = Math.min(heldBy, type.length() - 1);
            int along = (vertical ? cursor().row() : cursor().column()) - back;
            int start = Math.max(0, Math.min(along, (vertical ? size().height() : size().width()) - type.length()));
            return new Ship(
                    type,
                    vertical ? new Coordinate(cursor().column(), start) : new Coordinate(start, cursor().row()),
                    vertical);
        }

        /** Picks up a ship without moving it. It is held by the cell under the cursor, or else by its first cell. */
        void take(Ship ship) {
            heldBy = Math.max(0, ship.cells().indexOf(cursor()));
            viewport().moveTo(ship.cells().get(heldBy));
            vertical = ship.length() > 1 ? ship.vertical() : vertical;
        }

        /** Picks up a new ship, and moves the cursor to the next place where that ship is allowed. */
        void takeNew(ShipType type, Fleet fleet) {
            Coordinate from = cursor();
            heldBy = 0;
            vertical = type.length() > (vertical ? size().height() : size().width()) ? !vertical : vertical;
            for (int i = 0; i < size().area(); i++) {
                int down = from.row() + i;
                Coordinate cell = new Coordinate(
                        (from.column() + down / size().height()) % size().width(), down % size().height());
                if (fleet.refusal(new Ship(type, cell, vertical)).isEmpty()) {
                    viewport().moveTo(cell);
                    return;
                }
            }
        }
    }
}
