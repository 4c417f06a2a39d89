package battleship.screen.placing;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.Grid;
import battleship.screen.board.OceanLayout;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.RefusalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Placing a fleet: the ship in hand follows the pointer or the arrows, and a placed one can be picked up again. */
public final class PlacementPage extends Page<View.Placement> {
    private final ShipInHand hand;

    /** Where the button went down on a ship that is now in hand; a release elsewhere ends a drag. */
    private Input.@Nullable Mouse pressedAt;

    private boolean movedByKeys;

    public PlacementPage(Scene scene) {
        super(scene);
        this.hand = new ShipInHand(size());
    }

    /** Only the same player's page goes on: where a cursor rested would tell where a ship lies. */
    @Override
    public boolean continuesWith(View next) {
        return next instanceof View.Placement later
                && later.boards().focus() == side()
                && later.fleet().rules().size().equals(size());
    }

    @Override
    protected void onScene(View.@Nullable Placement before) {
        Ship preview = view().boards().focused().preview();
        boolean anotherShip =
                before == null || !before.fleet().equals(view().fleet()) || before.next() != view().next();
        if (preview != null) {
            hand.viewport().moveTo(preview.origin());
            hand.take(preview);
        } else if (view().start() != null) {
            hand.viewport().moveTo(view().start());
        } else if (anotherShip && view().lifted() != null) {
            hand.take(view().lifted());
        } else if (anotherShip && view().next() != null) {
            hand.takeNew(view().next(), view().fleet());
        }
        boolean stillArranging = before != null && before.lifted() != null && movedByKeys;
        movedByKeys = false;
        if (stillArranging || (focus() instanceof ShipType && view().next() != null)) {
            focus(null);
        }
    }

    private Side side() {
        return view().boards().focus();
    }

    private Size size() {
        return view().fleet().rules().size();
    }

    /** Whether the place of a ship is asked, and not its confirmation or something in a dialog. */
    private boolean isHolding() {
        return view().next() != null && scene().prompt().preferred() == null;
    }

    /** A placed ship under the cursor is picked up, unless another one is being moved. */
    private boolean wouldLift() {
        return view().lifted() == null
                && view().boards().focused().preview() == null
                && view().fleet().shipAt(hand.cursor()).isPresent();
    }

    /** The ship that Enter would place: as typed so far, or else in hand. */
    private @Nullable Ship ghost() {
        ShipType type = view().next();
        if (type == null || !isHolding()) {
            return null;
        }
        return typedShip(type).orElseGet(() -> wouldLift() && !isTyping() ? null : hand.ship(type));
    }

    private Optional<Ship> typedShip(ShipType type) {
        return line().peek(scene()) instanceof Intent.Place place
                        && place.direction() != null
                        && size().contains(place.start())
                ? Optional.of(Ship.at(type, place.start(), place.direction()))
                : Optional.empty();
    }

    @Override
    public void onLayout(Layout layout) {
        layout.grids().forEach(hand.viewport()::startFrom);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.placing", view().boards().seat(side()));
    }

    @Override
    public Side player() {
        return side();
    }

    @Override
    public String keys(Frame frame) {
        if (focus() != null) {
            return view().next() == null ? "fleetReady" : "placeButtons";
        }
        return view().lifted() != null ? "lifted" : isHolding() && !wouldLift() ? "place" : "lift";
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Ship ghost = ghost();
        Refusal refusal = ghost == null ? null : view().fleet().refusal(ghost).orElse(null);
        if (refusal != null && (hasMovedOn() || !scene().hasProblem())) {
            return List.of(NewsLine.objection(new RefusalText(frame.texts()).refusal(refusal)));
        }
        if (view().next() == null) {
            return List.of(NewsLine.advice(frame.advice("screen.rearrange")));
        }
        return isHolding() && view().start() == null
                ? List.of(NewsLine.advice(frame.advice(frame.hasHover() ? "screen.place" : "screen.placeByClick")))
                : super.lines(frame);
    }

    @Override
    public Area draw(Frame frame, Area body) {
        OceanLayout layout = OceanLayout.best(
                body, size(), OceanLayout.Needs.ofOneOcean(ShipList.COLUMNS, ShipType.values().length));
        boolean onOcean = focus() == null;
        BoardLook look =
                BoardLook.of(view().boards().focused(), hand.viewport(), true).withCursor(onOcean ? side() : null);
        Ship ghost = ghost();
        look = ghost == null
                ? look
                : look.choosing(ghost, view().fleet().refusal(ghost).isPresent());
        String placed = frame.texts()
                .say(
                        "screen.placed",
                        view().fleet().size(),
                        view().fleet().rules().ships().total());
        BoardPanel panel = new BoardPanel(frame, look, layout.panel(side()));
        panel.heading(view().boards(), List.of(placed), Ink.FAINT);
        panel.draw();
        new ShipList(view()).draw(frame, layout.aside());
        return layout.prompt();
    }

    @Override
    public @Nullable Intent onText(String text) {
        if (text.equals(" ") && !isTyping() && view().next() != null) {
            return turnInHand(Command.ROTATE);
        }
        super.onText(text);
        followTyping();
        return null;
    }

    /** The cursor shows the cell being typed. */
    private void followTyping() {
        if (isHolding() && line().peek(scene()) instanceof Intent.Place place && size().contains(place.start())) {
            pointAt(place.start());
        }
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        if (isTyping()) {
            return onKeyWhileTyping(key, layout);
        }
        if (focus() != null) {
            return onKeyAtButtons(key, layout);
        }
        if (hand.viewport().stepsOff(key, repeated) || (key == Input.Key.ESCAPE && view().lifted() == null)) {
            focusButtons(layout);
        } else if (hand.viewport().move(key)) {
            moveOn();
        } else if (key == Input.Key.TAB && isHolding()) {
            return turnInHand(Command.ROTATE);
        } else if (key == Input.Key.ENTER) {
            movedByKeys = true;
            return liftOrDrop();
        } else {
            movedByKeys = key == Input.Key.ESCAPE;
            return super.onKey(key, false, layout);
        }
        return null;
    }

    /** A refused place stays in hand as it was typed, ready to be nudged. */
    private @Nullable Intent onKeyWhileTyping(Input.Key key, Layout layout) {
        if (key == Input.Key.ENTER && isHolding() && view().next() != null) {
            typedShip(view().next()).ifPresent(hand::take);
        }
        Intent intent = super.onKey(key, false, layout);
        followTyping();
        return turnInHand(intent);
    }

    private @Nullable Intent onKeyAtButtons(Input.Key key, Layout layout) {
        boolean toOcean = (key == Input.Key.UP && focus() instanceof Command)
                || (key == Input.Key.ESCAPE && view().boards().focused().preview() == null);
        if (toOcean && view().boards().focused().preview() == null) {
            focus(null);
            return null;
        }
        return turnInHand(super.onKey(key, false, layout));
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        Grid grid = layout.grids().get(0);
        Optional<Coordinate> cell = grid.cellUnder(mouse);
        boolean turning = view().next() != null && (grid.isWhole() || mouse.action() == Input.Mouse.Action.RIGHT_CLICK);
        switch (mouse.action()) {
            case RIGHT_CLICK, WHEEL_UP, WHEEL_DOWN -> {
                if (turning) {
                    return turnInHand(Command.ROTATE);
                }
            }
            case MOVE, DRAG ->
                cell.filter(under -> isHolding() || focus() == null).ifPresent(this::pointAt);
            case CLICK -> {
                return click(mouse, grid, layout);
            }
            case RELEASE -> {
                return release(mouse, grid);
            }
        }
        hand.viewport().scrollWith(mouse, grid);
        return super.onMouse(mouse, layout);
    }

    private @Nullable Intent click(Input.Mouse mouse, Grid grid, Layout layout) {
        Coordinate cell = grid.cellUnder(mouse).orElse(null);
        hand.viewport().scrollWith(mouse, grid);
        if (cell != null) {
            hand.viewport().moveTo(cell);
        }
        Intent intent = cell == null ? turnInHand(super.onMouse(mouse, layout)) : liftOrDrop();
        pressedAt = intent instanceof Intent.Lift || intent instanceof Intent.ChooseShip ? mouse : null;
        return intent;
    }

    private @Nullable Intent release(Input.Mouse mouse, Grid grid) {
        Optional<Coordinate> cell = grid.cellUnder(mouse);
        boolean dragged =
                pressedAt != null && cell.isPresent() && !cell.equals(grid.cellUnder(pressedAt)) && isHolding();
        pressedAt = null;
        if (!dragged) {
            return null;
        }
        cell.ifPresent(this::pointAt);
        return drop();
    }

    private void pointAt(Coordinate cell) {
        if (focus() != null || !cell.equals(hand.cursor())) {
            hand.viewport().moveTo(cell);
            focus(null);
            moveOn();
        }
    }

    private @Nullable Intent liftOrDrop() {
        if (wouldLift()) {
            return new Intent.Lift(hand.cursor());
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

    /** The dialogue knows nothing of a ship in hand, so turning it is done here. */
    private @Nullable Intent turnInHand(@Nullable Intent intent) {
        if (intent != Command.ROTATE || !isHolding()) {
            return intent;
        }
        hand.turn();
        focus(null);
        moveOn();
        return null;
    }
}
