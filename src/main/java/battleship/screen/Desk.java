package battleship.screen;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Pair;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.game.Size;
import org.jspecify.annotations.Nullable;

/** What the front end remembers between frames, and the dialogue knows nothing of: focus, cursors, half-typed text. */
final class Desk {
    private final InputLine input = new InputLine();
    private final boolean mouse;
    private Pair<Viewport> openViews = newViews();
    private Pair<Viewport> secretViews = newViews();
    private Scene scene;
    private @Nullable Object focus;
    private @Nullable Side browsed;
    private Direction heading = Direction.RIGHT;
    private boolean aimed;
    private boolean reportOpen;
    private boolean moved;
    private String complaint = "";

    Desk(Scene first, boolean mouse) {
        this.mouse = mouse;
        this.scene = first;
        this.focus = Mode.firstFocus(first.prompt());
        follow(first);
    }

    private static Pair<Viewport> newViews() {
        return new Pair<>(new Viewport(), new Viewport());
    }

    /** Takes the scene that an answer led to. */
    void show(Scene next) {
        Scene before = scene;
        scene = next;
        boolean fired = next.notices().stream().anyMatch(Notice.Fired.class::isInstance);
        if (fired || next.question() != before.question()) {
            resetFocus();
        }
        aimed = aimed && !fired && mode() == Mode.AIM;
        if (!showsOwnShips()) {
            // Where a cursor rested would tell where a ship lies.
            secretViews = newViews();
            heading = Direction.RIGHT;
        }
        if (next.view() instanceof View.Placement) {
            openViews = newViews();
        }
        moved = false;
        complaint = "";
        reportOpen = next.report() != null;
        if (next.view() != before.view()) {
            follow(next);
        }
    }

    /** Brings the cursors to where the scene's news happened. */
    private void follow(Scene next) {
        if (!(next.view() instanceof View.WithBoards sea)) {
            return;
        }
        Boards boards = sea.boards();
        for (Notice notice : next.notices()) {
            if (notice instanceof Notice.Fired fired) {
                viewport(fired.shooter().side().other())
                        .moveTo(fired.shots().get(0).cell(), size());
            } else if (notice == Notice.News.RESUMED) {
                followLastShots(boards);
            } else if (notice instanceof Notice.Hint hint) {
                focus = null;
                aim(hint.cells().get(0));
            }
        }
        Board board = boards.focused();
        if (board.preview() != null) {
            viewport(boards.focus()).moveTo(board.preview().origin(), size());
        } else if (!board.aimed().isEmpty() && mode() != Mode.AIM) {
            viewport(boards.focus()).moveTo(board.aimed().get(0), size());
        } else if (mode() == Mode.PLACE && sea instanceof View.Placement placement) {
            viewport(boards.focus()).moveTo(freePlace(placement.fleet()), size());
        }
    }

    private void followLastShots(Boards boards) {
        for (Side side : Side.values()) {
            boards.get(side).lastShots().stream()
                    .findFirst()
                    .ifPresent(cell -> viewport(side).moveTo(cell, size()));
        }
    }

    /** The next ship appears on free water, so that it is not born an error. */
    private Coordinate freePlace(Fleet fleet) {
        Coordinate from = cursor();
        Size size = size();
        for (int i = 0; i < size.area(); i++) {
            int down = from.row() + i;
            Coordinate cell =
                    new Coordinate((from.column() + down / size.height()) % size.width(), down % size.height());
            if (fleet.refusal(Ship.at(fleet.nextType(), cell, heading)).isEmpty()) {
                return cell;
            }
        }
        return from;
    }

    private boolean showsOwnShips() {
        return scene.view() instanceof View.Placement || scene.view() instanceof View.OwnFleet;
    }

    boolean hasMouse() {
        return mouse;
    }

    Scene scene() {
        return scene;
    }

    Mode mode() {
        return Mode.of(scene.question());
    }

    InputLine input() {
        return input;
    }

    /** The highlighted control; null while the keys act on an ocean. */
    @Nullable
    Object focus() {
        return focus;
    }

    void focus(@Nullable Object control) {
        focus = control;
    }

    void resetFocus() {
        focus = Mode.firstFocus(scene.prompt());
        browsed = null;
    }

    /** Only for a scene with oceans. */
    Boards boards() {
        return ((View.WithBoards) scene.view()).boards();
    }

    Size size() {
        return boards().rules().size();
    }

    /** The ocean that the cursor is on. */
    Side ocean() {
        return browsed == null ? boards().focus() : browsed;
    }

    void browseOtherOcean() {
        browsed = ocean().other();
    }

    Viewport viewport(Side owner) {
        return (showsOwnShips() ? secretViews : openViews).get(owner);
    }

    Coordinate cursor() {
        return viewport(ocean()).cursor();
    }

    void aim(Coordinate cell) {
        pointAt(cell);
        aimed = true;
    }

    /** Moves the cursor without making it an aim that Enter could fire. */
    void pointAt(Coordinate cell) {
        viewport(ocean()).moveTo(cell, size());
        moved = true;
        complaint = "";
    }

    boolean hasAimed() {
        return aimed;
    }

    /** Whether the player has moved on since the last answer, whose refusal is then old news. */
    boolean hasMoved() {
        return moved;
    }

    Direction heading() {
        return heading;
    }

    void turnShip() {
        heading = heading == Direction.RIGHT ? Direction.DOWN : Direction.RIGHT;
        pointAt(cursor());
    }

    /** The ship that Enter would place, while one is being placed. */
    @Nullable
    Ship ghost() {
        if (mode() != Mode.PLACE || !(scene.view() instanceof View.Placement placement)) {
            return null;
        }
        Direction typed = input.peek(scene) instanceof Intent.Place place ? place.direction() : null;
        return Ship.at(placement.fleet().nextType(), cursor(), typed == null ? heading : typed);
    }

    Notice.@Nullable Report report() {
        return reportOpen ? scene.report() : null;
    }

    void closeReport() {
        reportOpen = false;
    }

    /** The key of a sentence about the last gesture; empty when there is nothing to say. */
    String complaint() {
        return complaint;
    }

    void complain(String key) {
        complaint = key;
        moved = true;
    }
}
