package battleship.screen.setup;

import battleship.flow.scene.Board;
import battleship.flow.scene.Seat;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Opponent;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.layout.RandomFleets;
import battleship.screen.art.Area;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.Panel;
import battleship.screen.board.Viewport;
import battleship.screen.widget.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A picture of the ocean and the ships that are being chosen. {@code fleet} is null if no layout of them was found. */
record Preview(Rules rules, @Nullable Fleet fleet) {
    static Preview of(Rules rules) {
        return new Preview(rules, rules.ships().isEmpty() ? null : scatter(rules));
    }

    /**
     * Places the ships one after another wherever they fit. A uniformly random layout is only the fallback, because it
     * is too slow to compute while an arrow key is held.
     */
    private static @Nullable Fleet scatter(Rules rules) {
        List<Coordinate> cells = new ArrayList<>(rules.size().cells());
        Collections.shuffle(cells, new Random(1));
        Fleet fleet = Fleet.empty(rules);
        for (int i = 0; i < 2 * cells.size() && !fleet.isComplete(); i++) {
            Ship ship = new Ship(fleet.nextType(), cells.get(i % cells.size()), (i + i / cells.size()) % 2 == 1);
            fleet = fleet.refusal(ship).isEmpty() ? fleet.with(ship) : fleet;
        }
        if (fleet.isComplete()) {
            return fleet;
        }
        return Fit.of(rules) == Fit.FITS
                ? RandomFleets.complete(Fleet.empty(rules), new SplittableRandom(1))
                        .orElse(null)
                : null;
    }

    OceanLayout inBattle(Area body, Settings settings) {
        Side viewer = settings.get(Setting.OPPONENT) == Opponent.HUMAN ? null : Side.ONE;
        return OceanLayout.best(body, rules.size(), OceanLayout.Needs.ofBattle(rules, viewer));
    }

    void draw(Frame frame, Panel panel, Side owner) {
        Board board = Board.blank(new Seat(owner, Player.human("")), rules);
        Board shown = fleet == null || owner == Side.TWO ? board : board.holding(fleet);
        new BoardPanel(frame, BoardLook.of(shown, new Viewport(rules.size()), true), panel).draw();
    }
}
