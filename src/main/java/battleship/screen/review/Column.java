package battleship.screen.review;

import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Blocks of rows, one under the other. Where the area is too short, those that are needed least are left out. */
final class Column {
    /** Most needed first. */
    enum Need {
        ALWAYS,
        HIGH,
        LOW
    }

    private record Section(Need need, int rows, boolean spaced, Consumer<Area> drawing) {}

    private final Frame frame;
    private final int width;
    private final List<Section> blocks = new ArrayList<>();
    private boolean gapDue;

    Column(Frame frame, int width) {
        this.frame = frame;
        this.width = width;
    }

    int width() {
        return width;
    }

    /** An empty row above the next block, if any row is left over. */
    Column gap() {
        gapDue = !blocks.isEmpty();
        return this;
    }

    Column add(Need need, int rows, Consumer<Area> drawing) {
        blocks.add(new Section(need, rows, gapDue, drawing));
        gapDue = false;
        return this;
    }

    /** An empty text takes no row. */
    Column paragraph(Need need, String text, Ink ink) {
        return text.isEmpty()
                ? this
                : add(need, TextLayout.wrap(text, width).size(), area -> frame.paragraph(area, text, ink));
    }

    /** How many rows it takes of that many. */
    int rowsWithin(int height) {
        return Math.min(
                height,
                fitting(height).stream()
                        .mapToInt(block -> block.rows() + (block.spaced() ? 1 : 0))
                        .sum());
    }

    void draw(Area area) {
        int spare = area.height()
                - fitting(area.height()).stream().mapToInt(Section::rows).sum();
        Area rest = area;
        for (Section block : fitting(area.height())) {
            rest = block.spaced() && spare-- > 0 ? rest.below(1) : rest;
            block.drawing().accept(rest.top(block.rows()));
            rest = rest.below(block.rows());
        }
    }

    private List<Section> fitting(int height) {
        List<Section> kept = new ArrayList<>();
        int used = 0;
        for (Section block :
                blocks.stream().sorted(Comparator.comparing(Section::need)).toList()) {
            if (block.need() == Need.ALWAYS || used + block.rows() <= height) {
                kept.add(block);
                used += block.rows();
            }
        }
        return blocks.stream().filter(kept::contains).toList();
    }
}
