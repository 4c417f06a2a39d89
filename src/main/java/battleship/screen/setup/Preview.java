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

/** The ocean and the fleet that are being chosen, as a battle will draw them. */
record Preview(Rules rules, @Nullable Fleet fleet) {
    /** A fleet that does not fit has no picture. */
    static Preview of(Rules rules) {
        return new Preview(rules, rules.ships().isEmpty() ? null : scatter(rules));
    }

    /** A fair draw of a crowded fleet is too slow for a held arrow, so it is made only if dropping ship after ship fails. */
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
        new BoardPanel(
                        frame,
                        BoardLook.of(
                                fleet == null || owner == Side.TWO ? board : board.holding(fleet),
                                new Viewport(rules.size()),
                                true),
                        panel)
                .draw();
    }
}
