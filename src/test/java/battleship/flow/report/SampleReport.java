package battleship.flow.report;

import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.game.Games;
import battleship.game.Ocean;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import java.util.List;

/** A report with an ocean and a chart, for the tests of the front ends. */
public record SampleReport() implements Notice.Report {
    @Override
    public List<Block> blocks(Words words) {
        Rules rules = Games.rules(4, 20, ShipType.DESTROYER);
        Ocean ocean = Ocean.of(Games.fleet(rules, "a1 right"))
                .fire(List.of(Games.cell("b1")))
                .fire(List.of(Games.cell("d20")));
        Board board = new Board(
                new Seat(Side.ONE, Player.human("Ann")), ocean.view(), null, List.of(), List.of(), null, null);
        return List.of(
                new Block.Heading("Sample"),
                new Block.Ocean(board),
                new Block.Chart(List.of(new Block.Chart.Bar(75, "W"), new Block.Chart.Bar(25, "L"))));
    }
}
