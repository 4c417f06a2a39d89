package battleship.screen.setup;

import battleship.flow.scene.Board;
import battleship.flow.scene.Seat;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Fleet;
import battleship.game.Opponent;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.layout.Layouts;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.Panel;
import battleship.screen.board.Viewport;
import battleship.screen.widget.Frame;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The ocean and the fleet that are being chosen, as a battle will draw them. */
record Preview(Rules rules, @Nullable Fleet fleet) {
    /** A fleet that does not fit has no picture. */
    static Preview of(Rules rules) {
        boolean fits = !rules.ships().isEmpty() && Fit.of(rules) == Fit.FITS;
        return new Preview(
                rules,
                fits
                        ? Layouts.complete(Fleet.empty(rules), new SplittableRandom(1))
                                .orElse(null)
                        : null);
    }

    /** Null where two people share the keyboard. */
    static @Nullable Side viewer(Settings settings) {
        return settings.get(Setting.OPPONENT) == Opponent.HUMAN ? null : Side.ONE;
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
