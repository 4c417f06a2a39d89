package battleship.screen.board;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Typist;
import battleship.flow.scene.Board;
import battleship.flow.scene.Seat;
import battleship.flow.settings.Language;
import battleship.game.Coordinate;
import battleship.game.Games;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Sonar;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.setup.WelcomePage;
import battleship.screen.widget.Frame;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All 625 oceans, in the usual windows and in the smallest, with and without the rows of an invitation. */
class OceanLayoutTest {
    private static final List<OceanLayout.Needs> PAGES = List.of(
            OceanLayout.Needs.ofBattle(Preset.CLASSIC.rules(), null),
            OceanLayout.Needs.ofBattle(Preset.CLASSIC.rules(), Side.ONE),
            OceanLayout.Needs.ofBattle(Preset.SALVO.rules().with(Sonar.THREE), Side.TWO),
            OceanLayout.Needs.of(2, 0, 3),
            OceanLayout.Needs.ofOneOcean(28, 8),
            OceanLayout.Needs.ofOneOcean(30, 10));

    private static List<Size> everyOcean() {
        return new Size(Size.MAX_SIDE, Size.MAX_SIDE)
                .cells().stream()
                        .map(last -> new Size(last.column() + 1, last.row() + 1))
                        .toList();
    }

    private static Area body(int columns, int rows) {
        return new Area(0, 0, columns, rows).below(1);
    }

    @ParameterizedTest
    @CsvSource({"60, 16", "60, 17", "60, 20", "80, 21", "80, 24", "120, 30", "80, 60", "160, 44", "200, 60"})
    void nothingOverlapsOrIsCutAndEachPlayerKeepsTheirSide(int columns, int rows) {
        Area body = body(columns, rows);
        List<String> faults = new ArrayList<>();
        for (Size size : everyOcean()) {
            for (OceanLayout.Needs needs : PAGES) {
                faultOf(OceanLayout.best(body, size, needs), body, size, needs)
                        .ifPresent(fault -> faults.add(size + " " + needs + ": " + fault));
            }
        }
        assertThat(faults).isEmpty();
    }

    private static Optional<String> faultOf(OceanLayout layout, Area body, Size size, OceanLayout.Needs needs) {
        // Two oceans may share their row numbers, but only whole.
        Set<Area> parts = new LinkedHashSet<>(List.of(layout.aside(), layout.prompt()));
        for (Panel panel : layout.panels()) {
            Area cells = panel.cells();
            parts.addAll(List.of(
                    panel.heading(),
                    new Area(cells.x(), cells.y() - 1, cells.width(), cells.height() + 1),
                    panel.numbers(),
                    panel.strip()));
            if (cells.width() != size.width() * panel.shape().width()
                    || cells.height() < Math.min(3, size.height())
                    || cells.height() % panel.shape().height() != 0) {
                return Optional.of("cut " + panel);
            }
        }
        Panel one = layout.panel(Side.ONE);
        Panel two = layout.panel(Side.TWO);
        if (needs.oceans() == 2
                && one.cells().right() > two.cells().x()
                && one.cells().bottom() > two.cells().y()) {
            return Optional.of("sides swapped");
        }
        if (one.numbers().equals(two.numbers())
                && needs.oceans() == 2
                && one.cells().height() != size.height() * one.shape().height()) {
            return Optional.of("shared numbers scroll");
        }
        if (!hasRoom(layout, needs)) {
            return Optional.of("no room " + layout);
        }
        parts.removeIf(part -> part.width() * part.height() == 0);
        return parts.stream()
                .filter(part -> overlap(part, body) != part.width() * part.height()
                        || parts.stream()
                                        .filter(other -> overlap(part, other) > 0)
                                        .count()
                                > 1)
                .findFirst()
                .map(part -> part + " is out of place in " + layout);
    }

    private static boolean hasRoom(OceanLayout layout, OceanLayout.Needs needs) {
        return layout.prompt().height() >= needs.footerRows() + (layout.prompt().width() > 78 ? 0 : 1)
                && layout.prompt().width()
                        >= (layout.prompt().x() > layout.panel(Side.TWO).cells().right() ? 30 : 58)
                && layout.aside().height() >= needs.asideRows()
                && layout.aside().width() >= needs.asideColumns();
    }

    private static int overlap(Area one, Area other) {
        return Math.max(0, Math.min(one.right(), other.right()) - Math.max(one.x(), other.x()))
                * Math.max(0, Math.min(one.bottom(), other.bottom()) - Math.max(one.y(), other.y()));
    }

    @ParameterizedTest
    @CsvSource({"60, 20", "80, 24", "120, 30", "160, 44"})
    void theCursorReachesAnyCellAndAClickLandsOnTheCellDrawnThere(int columns, int rows) {
        SplittableRandom random = new SplittableRandom(columns);
        Page<?> page = new WelcomePage(Typist.welcomed(Language.EN).scene());
        for (Size size : everyOcean()) {
            Side owner = Games.pick(Side.values(), random);
            Panel panel = OceanLayout.best(body(columns, rows), size, PAGES.get(random.nextInt(PAGES.size())))
                    .panel(owner);
            for (Coordinate cell : List.of(size.lastCell(), size.cellAt(random.nextInt(size.area())))) {
                Frame frame = new Frame(
                        new Canvas(columns, rows),
                        new Frame.Abilities(new Style(Style.Colours.BASIC, Style.Glyphs.ONLY_ASCII), true, true),
                        page,
                        0);
                Viewport viewport = new Viewport(size);
                viewport.moveTo(cell);
                Board board = Board.blank(
                                new Seat(owner, Player.human("")),
                                Preset.CLASSIC.rules().with(size))
                        .aiming(List.of(cell), null);
                Grid grid = new BoardPanel(frame, BoardLook.of(board, viewport, true), panel).draw();
                List<Input.Mouse> drawn = clicksOn(frame.canvas(), Ink.AIMED);
                assertThat(drawn)
                        .as("%s of %s", cell, size)
                        .hasSize(panel.shape().width() * panel.shape().height())
                        .allMatch(click -> grid.cellUnder(click).equals(Optional.of(cell)));
                assertThat(textOf(
                                frame.canvas(),
                                new Area(
                                        drawn.get(0).x(),
                                        grid.cells().y() - 1,
                                        panel.shape().width(),
                                        1)))
                        .isEqualTo(cell.columnName());
                assertThat(textOf(
                                frame.canvas(),
                                new Area(
                                        panel.numbers().x(),
                                        drawn.get(0).y(),
                                        2,
                                        panel.shape().height())))
                        .isEqualTo(cell.rowName());
            }
        }
    }

    private static List<Input.Mouse> clicksOn(Canvas canvas, Ink ink) {
        int width = canvas.area().width();
        return IntStream.range(0, width * canvas.area().height())
                .filter(at -> canvas.ink(at % width, at / width).equals(ink))
                .mapToObj(at -> new Input.Mouse(Input.Mouse.Action.CLICK, at % width, at / width))
                .toList();
    }

    private static String textOf(Canvas canvas, Area area) {
        return IntStream.range(0, area.width() * area.height())
                .mapToObj(at -> canvas.glyph(area.x() + at % area.width(), area.y() + at / area.width()))
                .collect(Collectors.joining())
                .strip();
    }

    @ParameterizedTest
    @CsvSource({"8, 8, 80, 24", "14, 9, 120, 30", "10, 10, 120, 30", "16, 16, 160, 44"})
    void theSeaCoversHalfTheWindowInPictures(int width, int height, int columns, int rows) {
        for (OceanLayout.Needs needs : PAGES.subList(0, 2)) {
            List<Panel> panels = OceanLayout.best(body(columns, rows), new Size(width, height), needs)
                    .panels();
            assertThat(panels).allMatch(panel -> panel.shape().height() > 1);
            assertThat(panels.stream()
                            .mapToInt(panel ->
                                    panel.cells().width() * panel.cells().height())
                            .sum())
                    .isGreaterThan(columns * rows / 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"20, 20", "10, 21", "21, 19"})
    void aTallOceanIsWholeWithTheWordsBesideIt(int width, int height) {
        OceanLayout layout = OceanLayout.best(body(80, 24), new Size(width, height), PAGES.get(0));

        assertThat(layout.panels()).allMatch(panel -> panel.cells().height() == height);
        assertThat(layout.prompt().x())
                .isGreaterThan(layout.panel(Side.TWO).cells().right());
    }
}
