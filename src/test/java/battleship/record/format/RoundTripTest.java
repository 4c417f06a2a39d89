package battleship.record.format;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Spacing;
import battleship.game.Turns;
import battleship.game.Volley;
import battleship.record.GameRecord;
import battleship.record.Records;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    @Test
    void aRandomGameReadsBackAfterEveryMove() throws UnreadableFile {
        RandomGenerator random = new SplittableRandom(1);
        for (int game = 0; game < 120; game++) {
            for (GameRecord record : Records.history(random, 7)) {
                Records.assertSameRecord(RecordReader.parse(RecordWriter.write(record)), record);
            }
        }
    }

    @Test
    void theLargestGameReadsBackAndFitsTheSizeLimit() throws UnreadableFile {
        Rules rules = rules(25, 25).with(ShipSet.of().with(ShipType.PATROL_BOAT, ShipSet.MAX_COUNT));
        List<Coordinate> everywhere = rules.size().cells();
        Fleet fleet = Fleet.of(
                rules.with(Turns.SALVO),
                everywhere.stream()
                        .map(cell -> new Ship(ShipType.PATROL_BOAT, cell, false))
                        .toList());
        Game game =
                Game.start(fleet.rules(), Side.ONE).withFleet(Side.ONE, fleet).withFleet(Side.TWO, fleet);
        GameRecord record = Records.duel().with(game.play(new Move.Fire(Side.ONE, everywhere)));

        String text = RecordWriter.write(record);

        assertThat(text).hasSizeLessThan(RecordReader.MAX_BYTES);
        Records.assertSameRecord(RecordReader.parse(text), record);
    }

    @Test
    void versionOneStaysReadable() throws UnreadableFile {
        Rules rules = rules(6, 4, ShipType.DESTROYER, ShipType.PATROL_BOAT, ShipType.PATROL_BOAT)
                .with(Spacing.APART)
                .with(Turns.AGAIN);

        GameRecord record = RecordReader.parse(Records.fixture("v1.txt"));

        assertThat(record)
                .isEqualTo(new GameRecord(
                        record.game(),
                        new Pair<>(Player.human("Équipe #1 # Gdańsk"), Player.computer(Level.NORMAL)),
                        new Seed(20261225),
                        EnumSet.allOf(Aid.class),
                        Instant.parse("2026-12-25T06:05:00Z"),
                        new Pair<>(2, 0)));
        assertThat(record.game().fleet(Side.ONE)).isEqualTo(fleet(rules, "a1 down, c1 right, f4 right"));
        assertThat(record.game().target(Side.ONE).wrecks())
                .containsExactly(Ship.at(ShipType.DESTROYER, cell("d1"), Direction.RIGHT));
        assertThat(record.game().volleyCount()).isEqualTo(6);
        assertThat(record.game().resigned()).contains(Side.TWO);
    }

    @Test
    void aVersionOneSalvoIsReadByVolleysAndWrittenAsItWas() throws UnreadableFile {
        String text = Records.fixture("v1-salvo.txt");

        GameRecord record = RecordReader.parse(text);

        assertThat(record.game().volleys())
                .extracting(Volley::cells)
                .containsExactly(cells("d2 d3"), cells("a1"), cells("b3 c1"));
        assertThat(record.game().winner()).contains(Side.ONE);
        assertThat(RecordWriter.write(record)).isEqualTo(text);
    }

    @Test
    void theOptionalHeaderFollowsTheRequiredOne() throws UnreadableFile {
        assertThat(RecordWriter.write(RecordReader.parse(Records.fixture("v1.txt"))))
                .contains("""
                first 2
                date 2026-12-25T06:05:00Z
                aids reveal super-instinct
                hints 2 0
                """);
    }
}
