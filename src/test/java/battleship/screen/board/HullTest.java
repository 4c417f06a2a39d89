package battleship.screen.board;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HullTest {
    private static Canvas drawn(ShipType type, CellShape shape, boolean vertical, Style style) {
        Ship ship = new Ship(type, new Coordinate(0, 0), vertical);
        Canvas canvas = new Canvas(
                shape.width() * (ship.vertical() ? 1 : type.length()),
                shape.height() * (ship.vertical() ? type.length() : 1));
        canvas.fill(canvas.area(), " ", Ink.WATER);
        new ShipArt(canvas, style).draw(canvas.area(), ship, ShipArt.Look.WRECK, cell -> false);
        return canvas;
    }

    private static List<String> characters(Canvas canvas, Area part) {
        return IntStream.range(0, part.width() * part.height())
                .mapToObj(at -> {
                    int x = part.x() + at % part.width();
                    int y = part.y() + at / part.width();
                    Ink ink = canvas.ink(x, y);
                    boolean solid = canvas.glyph(x, y).equals(" ");
                    return solid
                            ? ink.background() == Palette.SEA ? "water" : "hull"
                            : ink.background() == Palette.SEA || ink.foreground() == Palette.SEA
                                    ? "edge" + canvas.glyph(x, y)
                                    : "hull";
                })
                .toList();
    }

    @ParameterizedTest
    @EnumSource(ShipType.class)
    void aHullIsSeenInEachOfItsCellsAndLeavesWaterBetweenItAndTheNext(ShipType type) {
        for (CellShape shape : CellShape.LARGEST_FIRST) {
            for (boolean vertical : List.of(false, true)) {
                Canvas canvas = drawn(type, shape, vertical, new Style(Style.Colours.TRUE, Style.Glyphs.PICTURES));
                Area area = canvas.area();
                for (int cell = 0; cell < type.length(); cell++) {
                    Area part = (vertical ? area.below(cell * shape.height()) : area.after(cell * shape.width()))
                            .left(shape.width())
                            .top(shape.height());
                    assertThat(characters(canvas, part))
                            .as("cell %d at %s, %s", cell, shape, vertical)
                            .anyMatch(character -> !character.equals("water"));
                }
                assertThat(characters(canvas, area.top(1)))
                        .as("top at %s, %s", shape, vertical)
                        .doesNotContain("hull");
                assertThat(characters(canvas, area.lastColumns(1)))
                        .as("right at %s, %s", shape, vertical)
                        .doesNotContain("hull");
            }
        }
    }

    @Test
    void eachTypeHasASilhouetteOfItsOwn() {
        for (CellShape shape : CellShape.LARGEST_FIRST.subList(0, CellShape.LARGEST_FIRST.size() - 1)) {
            assertThat(Stream.of(ShipType.values())
                            .map(type ->
                                    drawn(type, shape, false, new Style(Style.Colours.TRUE, Style.Glyphs.PICTURES)))
                            .map(canvas -> characters(canvas, canvas.area())))
                    .as("%s", shape)
                    .doesNotHaveDuplicates();
        }
    }
}
