package battleship.text;

import battleship.flow.report.Block;
import battleship.flow.report.Block.Tone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a report's blocks as lines of text of a limited width. Line mode and the full screen both use it. */
public record BlockLines(int columns) {
    private static final int GAP = 2;
    /** A column of a table is never squeezed below this width, so that figures and dates stay whole. */
    private static final int NARROWEST_COLUMN = 10;

    private static final int CHART_ROWS = 4;
    private static final int BAR_WIDTH = 3;

    /** One line of text. The choice is the menu number that a click on the line selects, or 0 if there is none. */
    public record Line(String text, Tone tone, int choice) {
        Line(String text, Tone tone) {
            this(text, tone, 0);
        }
    }

    /** Inserts a blank line before each heading, and around each picture and each table with headings. */
    public static List<Block> spaced(List<? extends Block> blocks) {
        List<Block> spaced = new ArrayList<>();
        Block previous = null;
        for (Block block : blocks) {
            boolean follows = previous != null && !(previous instanceof Block.Heading);
            if (follows && (block instanceof Block.Heading || standsApart(block) || standsApart(previous))) {
                spaced.add(new Block.Paragraph(""));
            }
            spaced.add(block);
            previous = block;
        }
        return spaced;
    }

    private static boolean standsApart(@Nullable Block block) {
        return block instanceof Block.Ocean
                || block instanceof Block.Ships
                || block instanceof Block.Race
                || (block instanceof Block.Table table && !table.headings().isEmpty());
    }

    /** An ocean has no lines here, because each front end draws it in its own way. */
    public Stream<Line> lines(Block block) {
        if (block instanceof Block.Heading heading) {
            return wrapped(heading.text(), Tone.ACCENT, 0);
        } else if (block instanceof Block.Paragraph paragraph) {
            return wrapped(paragraph.text(), paragraph.tone(), 0);
        } else if (block instanceof Block.Table table) {
            return table(table);
        } else if (block instanceof Block.Ships ships) {
            return table(ships.table());
        } else if (block instanceof Block.Race race) {
            return table(race.table());
        }
        return block instanceof Block.Chart chart ? chart(chart.bars()) : Stream.of();
    }

    private Stream<Line> wrapped(String text, Tone tone, int choice) {
        return TerminalText.wrap(text, columns).stream().map(line -> new Line(line, tone, choice));
    }

    /** The rows are laid out one at a time, so that a very long table needs little memory. */
    private Stream<Line> table(Block.Table table) {
        boolean headed = !table.headings().isEmpty();
        String indent = " ".repeat(headed ? 0 : GAP);
        List<Integer> widths = widths(table, columns - indent.length());
        Stream<Line> headings = row(table.headings(), widths).flatMap(line -> wrapped(line, Tone.ACCENT, 0));
        Stream<Line> rows = IntStream.range(0, table.rows().size()).boxed().flatMap(index -> {
            List<String> cells = table.rows().get(index).stream()
                    .map(cell -> headed && cell.isEmpty() ? "-" : cell)
                    .toList();
            return row(cells, widths)
                    .flatMap(line -> wrapped(indent + line, Tone.PLAIN, table.clickable() ? index + 1 : 0));
        });
        return Stream.concat(headings, rows);
    }

    /** Each column is as wide as its widest cell. If the table is too wide, the widest columns are narrowed. */
    private static List<Integer> widths(Block.Table table, int room) {
        List<Integer> widths = new ArrayList<>(TerminalText.widths(table.rows()));
        for (int column = 0; column < Math.min(widths.size(), table.headings().size()); column++) {
            int heading = TerminalText.width(table.headings().get(column));
            widths.set(column, Math.max(widths.get(column), heading));
        }
        int excess = widths.stream().mapToInt(width -> width + GAP).sum() - GAP - room;
        for (; excess > 0 && Collections.max(widths) > NARROWEST_COLUMN; excess--) {
            int widest = Collections.max(widths);
            widths.set(widths.indexOf(widest), widest - 1);
        }
        return widths;
    }

    /** Lays out one row. A cell that is wider than its column is wrapped. */
    private static Stream<String> row(List<String> cells, List<Integer> widths) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int column = 0; column < Math.min(cells.size(), widths.size()); column++) {
            List<String> parts = TerminalText.wrap(cells.get(column), widths.get(column));
            for (int i = 0; i < parts.size(); i++) {
                if (i == lines.size()) {
                    lines.add("");
                }
                lines.set(i, TerminalText.pad(lines.get(i), start) + parts.get(i));
            }
            start += widths.get(column) + GAP;
        }
        return lines.stream();
    }

    private Stream<Line> chart(List<Block.Chart.Bar> all) {
        List<Block.Chart.Bar> bars = all.subList(Math.max(0, all.size() - columns / (BAR_WIDTH + 1)), all.size());
        List<Line> lines = new ArrayList<>();
        for (int row = CHART_ROWS - 1; row >= 0; row--) {
            int halvesBelow = 2 * row;
            lines.add(across(bars, Tone.GOOD, bar -> {
                int halves = Math.round(bar.value() * 2 * CHART_ROWS / 100f) - halvesBelow;
                return (halves > 1 ? "█" : halves == 1 ? "▄" : " ").repeat(BAR_WIDTH);
            }));
        }
        lines.add(across(bars, Tone.PLAIN, bar -> String.valueOf(bar.value())));
        lines.add(across(bars, Tone.PLAIN, Block.Chart.Bar::label));
        return lines.stream().filter(line -> !line.text().isEmpty());
    }

    private static Line across(List<Block.Chart.Bar> bars, Tone tone, Function<Block.Chart.Bar, String> cell) {
        List<String> cells = bars.stream()
                .map(bar -> TerminalText.padLeft(cell.apply(bar), BAR_WIDTH))
                .toList();
        return new Line(String.join(" ", cells).stripTrailing(), tone);
    }
}
