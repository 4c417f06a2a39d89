package battleship.screen.page;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.board.BoardLook;
import battleship.screen.board.Grid;
import battleship.screen.board.OceanPair;
import battleship.screen.board.SoloLayout;
import battleship.screen.canvas.Area;
import battleship.screen.input.Interaction;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.RefusalText;
import battleship.text.Translations;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Placing a fleet: the ship in hand follows the pointer or the arrows, and a placed one can be picked up again. */
final class PlacementPage implements Page {
    private final View.Placement view;
    private final Interaction interaction;
    private final ShipInHand hand;

    /** Where the button went down on a ship that is now in hand; a release elsewhere ends a drag. */
    private Input.@Nullable Mouse pressedAt;

    private boolean movedByKeys;

    /** Only the same player's page is continued: where a cursor rested would tell where a ship lies. */
    PlacementPage(View.Placement view, Interaction interaction, @Nullable PlacementPage previous) {
        PlacementPage before = previous != null
                        && previous.side() == view.boards().focus()
                        && previous.size().equals(view.fleet().rules().size())
                ? previous
                : null;
        this.view = view;
        this.interaction = interaction;
        this.hand = before == null ? new ShipInHand(view.fleet().rules().size()) : before.hand;
        this.pressedAt = before == null ? null : before.pressedAt;
        follow(before);
    }

    private void follow(@Nullable PlacementPage before) {
        Ship preview = view.boards().focused().preview();
        boolean anotherShip =
                before == null || !before.view.fleet().equals(view.fleet()) || before.view.next() != view.next();
        if (preview != null) {
            hand.viewport().moveTo(preview.origin());
            hand.take(preview);
        } else if (view.start() != null) {
            hand.viewport().moveTo(view.start());
        } else if (anotherShip && view.lifted() != null) {
            hand.take(view.lifted());
        } else if (anotherShip && view.next() != null) {
            hand.takeNew(view.next(), view.fleet());
        }
        boolean stillArranging = before != null && before.view.lifted() != null && before.movedByKeys;
        if (stillArranging || (interaction.focus() instanceof ShipType && view.next() != null)) {
            interaction.focus(null);
        }
    }

    private Side side() {
        return view.boards().focus();
    }

    private Size size() {
        return view.fleet().rules().size();
    }

    /** Whether the place of a ship is asked, and not its confirmation or something in a dialog. */
    private boolean isHolding() {
        return view.next() != null && interaction.scene().prompt().preferred() == null;
    }

    /** A placed ship under the cursor is picked up, unless another one is being moved. */
    private boolean wouldLift() {
        return view.lifted() == null
                && view.boards().focused().preview() == null
                && view.fleet().shipAt(hand.cursor()).isPresent();
    }

    /** The ship that Enter would place: as typed so far, or else in hand. */
    private @Nullable Ship ghost() {
        ShipType type = view.next();
        if (type == null || !isHolding()) {
            return null;
        }
        return typedShip(type).orElseGet(() -> wouldLift() && interaction.line().isEmpty() ? null : hand.ship(type));
    }

    private Optional<Ship> typedShip(ShipType type) {
        return interaction.typedSoFar() instanceof Intent.Place place
                        && place.direction() != null
                        && size().contains(place.start())
                ? Optional.of(Ship.at(type, place.start(), place.direction()))
                : Optional.empty();
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.placing", view.boards().seat(side()));
    }

    @Override
    public Side player() {
        return side();
    }

    @Override
    public String keys(Frame frame) {
        if (interaction.focus() != null) {
            return view.next() == null ? "fleetReady" : "placeButtons";
        }
        return view.lifted() != null ? "lifted" : isHolding() && !wouldLift() ? "place" : "lift";
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Ship ghost = ghost();
        Refusal refusal = ghost == null ? null : view.fleet().refusal(ghost).orElse(null);
        if (refusal != null && (interaction.hasMovedOn() || !frame.scene().hasProblem())) {
            return List.of(NewsLine.objection(new RefusalText(frame.texts()).refusal(refusal)));
        }
        if (view.next() == null) {
            return List.of(NewsLine.advice(frame.advice("screen.rearrange")));
        }
        return isHolding() && view.start() == null
                ? List.of(NewsLine.advice(frame.advice(frame.hasHover() ? "screen.place" : "screen.placeByClick")))
                : Page.super.lines(frame);
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        SoloLayout layout = SoloLayout.of(body, size());
        boolean onOcean = interaction.focus() == null;
        BoardLook look = BoardLook.of(view.boards().focused(), hand.viewport(), true)
                .withCursor(onOcean ? side() : null)
                .withGhost(ghost());
        String placed = frame.texts()
                .say(
                        "screen.placed",
                        view.fleet().size(),
                        view.fleet().rules().ships().total());
        layout.drawOcean(frame, look, OceanPair.title(frame.texts(), view.boards(), side()), placed);
        new ShipList(view).draw(frame, layout.list());
        return layout.prompt();
    }

    @Override
    public @Nullable Intent onText(String text, Frame frame) {
        if (text.equals(" ") && interaction.line().isEmpty() && view.next() != null) {
            return turnInHand(Command.ROTATE);
        }
        Page.super.onText(text, frame);
        followTyping();
        return null;
    }

    /** The cursor shows the cell being typed. */
    private void followTyping() {
        if (isHolding() && interaction.typedSoFar() instanceof Intent.Place place && size().contains(place.start())) {
            pointAt(place.start());
        }
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Frame frame) {
        if (!interaction.line().isEmpty()) {
            return onKeyWhileTyping(key, frame);
        }
        if (interaction.focus() != null) {
            return onKeyAtButtons(key, frame);
        }
        if (hand.viewport().stepsOff(key, repeated) || (key == Input.Key.ESCAPE && view.lifted() == null)) {
            interaction.focusButtons(frame.controls());
        } else if (hand.viewport().move(key)) {
            interaction.moveOn();
        } else if (key == Input.Key.TAB && isHolding()) {
            return turnInHand(Command.ROTATE);
        } else if (key == Input.Key.ENTER) {
            movedByKeys = true;
            return liftOrDrop();
        } else {
            movedByKeys = key == Input.Key.ESCAPE;
            return interaction.onKey(key, frame.controls());
        }
        return null;
    }

    /** A refused place stays in hand as it was typed, ready to be nudged. */
    private @Nullable Intent onKeyWhileTyping(Input.Key key, Frame frame) {
        if (key == Input.Key.ENTER && isHolding() && view.next() != null) {
            typedShip(view.next()).ifPresent(hand::take);
        }
        Intent intent = interaction.onKey(key, frame.controls());
        followTyping();
        return turnInHand(intent);
    }

    private @Nullable Intent onKeyAtButtons(Input.Key key, Frame frame) {
        boolean toOcean = (key == Input.Key.UP && interaction.focus() instanceof Command)
                || (key == Input.Key.ESCAPE && view.boards().focused().preview() == null);
        if (toOcean && view.boards().focused().preview() == null) {
            interaction.focus(null);
            return null;
        }
        return turnInHand(interaction.onKey(key, frame.controls()));
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Frame frame) {
        Grid grid = frame.grids().get(0);
        Optional<Coordinate> cell = grid.cellUnder(mouse);
        boolean turning = view.next() != null && !grid.overview().contains(mouse.x(), mouse.y());
        switch (mouse.action()) {
            case RIGHT_CLICK, WHEEL_UP, WHEEL_DOWN -> {
                if (turning) {
                    return turnInHand(Command.ROTATE);
                }
            }
            case MOVE, DRAG ->
                cell.filter(under -> isHolding() || interaction.focus() == null).ifPresent(this::pointAt);
            case CLICK -> {
                return click(mouse, grid, frame);
            }
            case RELEASE -> {
                return release(mouse, grid);
            }
        }
        grid.scrollWith(mouse);
        return interaction.onMouse(mouse, frame.controls());
    }

    private @Nullable Intent click(Input.Mouse mouse, Grid grid, Frame frame) {
        Coordinate cell = grid.cellUnder(mouse).orElse(null);
        grid.scrollWith(mouse);
        if (cell != null) {
            hand.viewport().moveTo(cell);
        }
        Intent intent = cell == null ? turnInHand(interaction.onMouse(mouse, frame.controls())) : liftOrDrop();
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
        if (interaction.focus() != null || !cell.equals(hand.cursor())) {
            hand.viewport().moveTo(cell);
            interaction.focus(null);
            interaction.moveOn();
        }
    }

    private @Nullable Intent liftOrDrop() {
        if (wouldLift()) {
            return new Intent.Lift(hand.cursor());
        }
        if (view.next() == null) {
            interaction.complain("screen.noShipThere");
        }
        return drop();
    }

    private @Nullable Intent drop() {
        ShipType type = view.next();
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
        interaction.focus(null);
        interaction.moveOn();
        return null;
    }
}
