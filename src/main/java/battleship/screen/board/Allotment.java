package battleship.screen.board;

import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Footer;
import java.util.List;

/** Turns an arrangement into areas. Spare rows go to the fleets' strips, then to the prompt, then to a log; the rest is margin. */
record Allotment(Arrangement plan, Area body, OceanLayout.Needs needs) {
    private static final int MAX_COLUMN = 48;
    private static final int MAX_LOG_ROWS = 7;

    /** A list's entry takes up to this many rows, with its picture. */
    private static final int ROWS_AN_ENTRY = 3;

    /** A prompt stays as wide as the classic terminal, however small the oceans. */
    private static final int PROMPT_COLUMNS = 78;

    OceanLayout layout() {
        // A column gives up its last characters for a margin.
        Area all = body.inset(columnWidth() >= plan.leastColumn() + 2 ? 1 : 0, 0)
                .centre(plan.oceanColumns() + (columnWidth() > 0 ? Arrangement.GAP + columnWidth() : 0), wantedRows());
        List<Panel> panels = panels(all.left(plan.oceanColumns()));
        Area column = all.after(plan.oceanColumns() + Arrangement.GAP);
        if (plan.isPromptBelow()) {
            return withPromptBelow(panels, all, column);
        }
        if (!plan.hasColumn()) {
            Area strip = panels.get(plan.small().ordinal()).strip();
            column = new Area(strip.x(), strip.bottom(), strip.width(), all.bottom() - strip.bottom());
        }
        int promptRows = Math.min(column.height() - needs.asideRows(), plan.foldedRows() + 1);
        return new OceanLayout(panels, column.above(promptRows), column.lastRows(promptRows));
    }

    private OceanLayout withPromptBelow(List<Panel> panels, Area all, Area column) {
        Area rows =
                body.inset(all.x() > body.x() ? 1 : 0, 0).centre(Math.max(PROMPT_COLUMNS, all.width()), all.height());
        if (columnWidth() > 0) {
            Area prompt = rows.below(Math.max(oceanRows(), needs.asideRows())).lastRows(usualPromptRows() + 1);
            return new OceanLayout(panels, column.above(prompt.height()), prompt);
        }
        Area under = rows.below(oceanRows());
        Area prompt = under.below(needs.asideRows()).lastRows(usualPromptRows());
        return new OceanLayout(panels, under.above(prompt.height()), prompt);
    }

    private int usualPromptRows() {
        return Math.max(needs.promptRows(), Footer.USUAL_ROWS);
    }

    /** Of what stands beside the oceans; 0 if nothing does. A log alone needs no more than the least. */
    private int columnWidth() {
        int widest = needs.asideRows() > 0 || plan.hasColumn() ? MAX_COLUMN : Arrangement.MIN_COLUMN;
        return plan.hasColumn() || (plan.isPromptBelow() && plan.isAsideBeside())
                ? Math.min(plan.spareColumns() - Arrangement.GAP, widest)
                : 0;
    }

    private int wantedRows() {
        int beside = Math.max(oceanRows(), ROWS_AN_ENTRY * needs.asideRows());
        if (!plan.isPromptBelow()) {
            return Math.max(beside, plan.leastRows() + Arrangement.FOLDED_ROWS);
        }
        int above = columnWidth() > 0 ? beside + 1 : oceanRows() + Math.max(MAX_LOG_ROWS, 2 * needs.asideRows());
        return above + usualPromptRows() + 1;
    }

    /** 1 if each fleet gets a row under its ocean. */
    private int stripRows() {
        int needed = (plan.isStacked() ? 2 : 1) + (plan.isPromptBelow() ? 1 : 0);
        return needs.oceans() == 2 && plan.spareRows() >= needed ? 1 : 0;
    }

    private int oceanRows() {
        int one = plan.rows(Side.ONE) + stripRows();
        int two = plan.rows(Side.TWO) + stripRows();
        return plan.isStacked() ? one + two : Math.max(one, two);
    }

    /** Side by side, the oceans face each other across their row numbers. */
    private List<Panel> panels(Area room) {
        if (needs.oceans() == 2 && !plan.isStacked()) {
            return List.of(
                    panel(Side.ONE, room, true), panel(Side.TWO, room.lastColumns(plan.columns(Side.TWO)), false));
        }
        Area numbered = room.after(Arrangement.NUMBERS);
        Panel first = panel(Side.ONE, numbered, false);
        return needs.oceans() == 1
                ? List.of(first)
                : List.of(first, panel(Side.TWO, numbered.below(plan.rows(Side.ONE) + stripRows()), false));
    }

    private Panel panel(Side side, Area room, boolean numbersRight) {
        CellShape shape = plan.shapes().get(side);
        Area whole = room.left(plan.columns(side)).top(plan.rows(side) + stripRows());
        Area sea = whole.above(stripRows()).below(Arrangement.HEAD_ROWS);
        int width = plan.size().width() * shape.width();
        Area cells = numbersRight ? sea.lastColumns(width) : sea.left(width);
        Area numbers = new Area(
                numbersRight ? cells.right() + 1 : cells.x() - Arrangement.NUMBERS, cells.y(), 2, cells.height());
        return new Panel(shape, whole.top(1), cells, numbers, whole.lastRows(stripRows()));
    }
}
