package battleship.screen.report;

import battleship.flow.Intent;
import battleship.flow.report.Block;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.widget.Control;
import battleship.screen.widget.Frame;
import battleship.screen.widget.ListWidget;
import battleship.text.BlockLines;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Draws the blocks of a report in a box, which scrolls if they do not fit. */
public final class ReportBox {
    private static final int TEXT_WIDTH = 72;
    /** The columns taken by the border and the space inside it, on each side. */
    private static final int MARGIN = 3;

    /** One row of the report, which can draw itself wherever the scrolling puts it. */
    private record Row(int width, Consumer<Area> drawing) {}

    private ReportBox() {}

    /**
     * Draws the box in the middle of the room, and returns its inside.
     *
     * @param list keeps how far the report is scrolled
     * @param buttonRows how many rows to leave free at the bottom of the inside
     */
    public static Area draw(Frame frame, Area room, List<Block> blocks, ListWidget list, int buttonRows) {
        String title = blocks.get(0) instanceof Block.Heading heading ? heading.text() : "";
        List<Row> rows = rows(
                frame,
                BlockLines.spaced(title.isEmpty() ? blocks : blocks.subList(1, blocks.size())),
                room.inset(MARGIN, 1).above(buttonRows).left(TEXT_WIDTH));
        int width = Math.max(
                TerminalText.width(title),
                rows.stream().mapToInt(Row::width).max().orElse(0));
        // The box has an empty row above and below the text, if there is room for them.
        Area box = room.centre(width + 2 * MARGIN, rows.size() + buttonRows + 4);
        Area inside = frame.canvas().box(box, title, frame.accent());
        Area text = inside.after(MARGIN - 1).above(buttonRows);
        drawRows(frame, text.centre(text.width(), rows.size()), rows, list);
        return inside;
    }

    /** Draws the blocks from the top of the area. If they do not fit, the empty rows between them are left out. */
    public static void drawWithoutBorder(Frame frame, Area area, List<Block> blocks, ListWidget list) {
        Area text = area.left(area.width() - 1);
        List<Row> spaced = rows(frame, BlockLines.spaced(blocks), text);
        drawRows(frame, area, spaced.size() <= area.height() ? spaced : rows(frame, blocks, text), list);
    }

    private static void drawRows(Frame frame, Area area, List<Row> rows, ListWidget list) {
        list.draw(
                frame,
                area,
                rows.size(),
                1,
                (row, index) -> rows.get(index).drawing().accept(row));
    }

    private static List<Row> rows(Frame frame, List<Block> blocks, Area room) {
        List<Row> rows = new ArrayList<>();
        for (Block block : blocks) {
            if (block instanceof Block.Ocean ocean) {
                rows.addAll(rowsOf(frame, BlockPictures.ocean(frame, ocean.board(), room)));
            } else if (block instanceof Block.Marks marks) {
                rows.addAll(rowsOf(frame, BlockPictures.marks(frame, marks, room)));
            } else if (block instanceof Block.Ships ships) {
                rows.addAll(rowsOf(frame, BlockPictures.ships(frame, ships, room)));
            } else if (block instanceof Block.Race race) {
                rows.addAll(rowsOf(frame, new RaceChart(frame, race.game()).draw(room.below(rows.size()))));
            } else {
                new BlockLines(room.width()).lines(block).forEach(line -> rows.add(rowOf(frame, line)));
            }
        }
        return rows;
    }

    private static Row rowOf(Frame frame, BlockLines.Line line) {
        return new Row(TerminalText.width(line.text()), area -> {
            frame.canvas().write(area, line.text(), Ink.of(line.tone()));
            if (line.choice() > 0) {
                frame.controls().add(Control.mouseOnly(Control.Kind.ENTRY, area, new Intent.Numeral(line.choice())));
            }
        });
    }

    private static List<Row> rowsOf(Frame frame, Canvas picture) {
        int width = picture.area().width();
        return IntStream.range(0, picture.area().height())
                .mapToObj(y -> new Row(width, area -> {
                    for (int x = 0; x < Math.min(width, area.width()); x++) {
                        frame.canvas().write(area.x() + x, area.y(), picture.glyph(x, y), picture.ink(x, y));
                    }
                }))
                .toList();
    }
}
