package battleship.screen.board;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Footer;
import java.util.List;

/** One way of sharing a window, with what it is worth to the player. The oceans are served first. */
record Arrangement(Area body, Size size, OceanLayout.Needs needs, Arrangement.Form form, Pair<CellShape> shapes) {
    /** The heading and the column letters. */
    private static final int HEAD_ROWS = 2;

    /** The row numbers and a space. */
    private static final int NUMBERS = 3;

    private static final int MIN_HEADING = 22;
    private static final int GAP = 2;
    private static final int MIN_COLUMN = 30;
    private static final int MAX_COLUMN = 48;
    private static final int MIN_LOG_COLUMNS = 24;
    private static final int MAX_LOG_ROWS = 7;

    /** The rows that a prompt needs more in a column than in the window's width. */
    private static final int FOLDED_ROWS = 6;

    /** A prompt stays as wide as the classic terminal, however small the oceans. */
    private static final int PROMPT_COLUMNS = 78;

    private static final int WIDE_PROMPT = 104;

    enum Form {
        PROMPT_BELOW,
        /** A last resort, in a wide window, for a page whose prompt is short. */
        PROMPT_IN_TWO_ROWS,
        PROMPT_BESIDE,
        PROMPT_UNDER_SMALL_OCEAN,
        STACKED_PROMPT_BELOW,
        STACKED_PROMPT_BESIDE
    }

    /** 0 if it does not fit. */
    double worth() {
        boolean possible = needs.oceans() == 2
                ? form != Form.PROMPT_UNDER_SMALL_OCEAN || !shapes.one().equals(shapes.two())
                : !isStacked() && form != Form.PROMPT_UNDER_SMALL_OCEAN;
        possible &= form != Form.PROMPT_IN_TWO_ROWS
                || (needs.promptRows() == 3 && Math.min(body.width(), oceanColumns()) >= WIDE_PROMPT);
        if (!possible
                || spareColumns() < (hasColumn() ? GAP + Math.max(MIN_COLUMN, asideColumns()) : 0)
                || spareRows() < 0) {
            return 0;
        }
        // The larger ocean is the one that is aimed at.
        double worth = Math.pow(worthOf(small().other()), 0.7) * Math.pow(worthOf(small()), 0.3);
        worth *= shapes.one().equals(shapes.two()) ? 1 : 0.88;
        worth *= isStacked() ? 0.9 : form == Form.PROMPT_IN_TWO_ROWS ? 0.8 : 1;
        // Among cells of about one size, the rest decides: room for the news, and for a log or a long list.
        worth *= isPromptBelow() ? 0.97 + 0.015 * Math.min(2, spareRows()) : 0.96;
        return worth * (hasColumn() || isAsideBeside() ? 1.07 : spareRows() > 4 ? 1.02 : 1);
    }

    /** Only the smallest cells scroll, and only up and down. It matters less on a lone player's own ocean. */
    private double worthOf(Side side) {
        double inSight = (double) rowsInSight(side) / size.height();
        boolean mayScroll = shapes.get(side).height() == 1 && !isStacked() && rowsInSight(side) > 4;
        return shapes.get(side).worth()
                * (inSight == 1
                        ? 1
                        : !mayScroll ? 0 : side == small() && needs.larger() != null ? inSight : 0.65 * inSight);
    }

    private boolean isStacked() {
        return form == Form.STACKED_PROMPT_BELOW || form == Form.STACKED_PROMPT_BESIDE;
    }

    private boolean isPromptBelow() {
        return form == Form.PROMPT_BELOW || form == Form.PROMPT_IN_TWO_ROWS || form == Form.STACKED_PROMPT_BELOW;
    }

    private boolean hasColumn() {
        return form == Form.PROMPT_BESIDE || form == Form.STACKED_PROMPT_BESIDE;
    }

    private boolean isAsideBeside() {
        return spareColumns() >= GAP + Math.max(MIN_LOG_COLUMNS, asideColumns());
    }

    private Side small() {
        return needs.larger() == Side.ONE ? Side.TWO : Side.ONE;
    }

    private boolean hasPromptUnder(Side side) {
        return form == Form.PROMPT_UNDER_SMALL_OCEAN && side == small();
    }

    /** The columns of an ocean with its heading. */
    private int columns(Side side) {
        return Math.max(
                hasPromptUnder(side) ? MIN_COLUMN : minHeading(),
                size.width() * shapes.get(side).width());
    }

    /** Two oceans side by side share their row numbers if their rows are level. */
    private int gutter() {
        boolean level = form != Form.PROMPT_UNDER_SMALL_OCEAN
                && shapes.one().height() == shapes.two().height()
                && size.height() * shapes.one().height()
                                + HEAD_ROWS
                                + (isPromptBelow() ? promptRows() + needs.asideRows() : 0)
                        <= body.height();
        return 1 + (level ? NUMBERS : 2 * NUMBERS);
    }

    private int oceanColumns() {
        return needs.oceans() == 1 || isStacked()
                ? NUMBERS + Math.max(columns(Side.ONE), columns(Side.TWO))
                : columns(Side.ONE) + gutter() + columns(Side.TWO);
    }

    private int spareColumns() {
        return body.width() - oceanColumns();
    }

    private int promptRows() {
        return form == Form.PROMPT_IN_TWO_ROWS ? 2 : needs.promptRows();
    }

    /** As many as the page asks, short of leaving no room for the narrowest ocean. */
    private int asideColumns() {
        return Math.min(needs.asideColumns(), body.width() - NUMBERS - GAP - Math.max(minHeading(), size.width()));
    }

    private int minHeading() {
        return Math.max(MIN_HEADING, body.width() / 4);
    }

    private int foldedRows() {
        return needs.promptRows() + FOLDED_ROWS;
    }

    private int rowsNeededUnder(Side side) {
        if (isPromptBelow()) {
            return promptRows() + (isAsideBeside() ? 0 : needs.asideRows());
        }
        return hasPromptUnder(side) ? foldedRows() + needs.asideRows() : 0;
    }

    private int rowsInSight(Side side) {
        return Math.min(
                size.height(),
                (body.height() - HEAD_ROWS - rowsNeededUnder(side))
                        / shapes.get(side).height());
    }

    private int rows(Side side) {
        return HEAD_ROWS + rowsInSight(side) * shapes.get(side).height();
    }

    /** The rows that everything takes at the least. */
    private int leastRows() {
        int oceans = isStacked()
                ? rows(Side.ONE) + rows(Side.TWO) + rowsNeededUnder(Side.TWO)
                : Math.max(rows(Side.ONE) + rowsNeededUnder(Side.ONE), rows(Side.TWO) + rowsNeededUnder(Side.TWO));
        return Math.max(
                oceans, hasColumn() ? foldedRows() + needs.asideRows() : needs.promptRows() + needs.asideRows());
    }

    private int spareRows() {
        return body.height() - leastRows();
    }

    /** Spare rows go to the fleets' strips, then to the prompt, then to a log below; the rest is margin. */
    OceanLayout layout() {
        int strips = needs.oceans() == 1 ? 0 : isStacked() ? 2 : 1;
        int strip = strips > 0 && spareRows() >= strips + (isPromptBelow() ? 1 : 0) ? 1 : 0;
        int oceanRows = isStacked()
                ? rows(Side.ONE) + rows(Side.TWO) + 2 * strip
                : Math.max(rows(Side.ONE), rows(Side.TWO)) + strip;
        boolean beside = hasColumn() || (isPromptBelow() && isAsideBeside());
        int columns = oceanColumns()
                + (beside
                        ? GAP
                                + Math.min(
                                        spareColumns() - GAP,
                                        needs.asideRows() > 0 || hasColumn() ? MAX_COLUMN : MIN_COLUMN)
                        : 0);
        int wanted = isPromptBelow() && !beside
                ? oceanRows + Math.max(MAX_LOG_ROWS, 2 * needs.asideRows()) + Footer.USUAL_ROWS + 1
                : Math.max(oceanRows, 3 * needs.asideRows()) + (isPromptBelow() ? Footer.USUAL_ROWS + 2 : 0);
        // A column gives up its last characters for a margin.
        int margin = beside
                        && columns - oceanColumns() - GAP
                                >= 2 + Math.max(hasColumn() ? MIN_COLUMN : MIN_LOG_COLUMNS, asideColumns())
                ? 1
                : 0;
        Area all = body.inset(margin, 0)
                .centre(columns, Math.max(wanted, leastRows() + (isPromptBelow() ? 0 : FOLDED_ROWS)));
        List<Panel> panels = panels(all.left(oceanColumns()), strip);
        if (!isPromptBelow()) {
            Panel small = panels.get(Math.min(small().ordinal(), panels.size() - 1));
            Area rest = hasColumn()
                    ? all.after(oceanColumns() + GAP)
                    : new Area(
                            small.heading().x(),
                            small.strip().bottom(),
                            small.heading().width(),
                            all.bottom() - small.strip().bottom());
            int promptRows = Math.min(rest.height() - needs.asideRows(), foldedRows() + 1);
            return new OceanLayout(panels, rest.above(promptRows), rest.lastRows(promptRows));
        }
        Area under = body.inset(all.x() > body.x() ? 1 : 0, 0)
                .centre(Math.max(PROMPT_COLUMNS, all.width()), all.height())
                .below(beside ? Math.max(oceanRows, needs.asideRows()) : oceanRows);
        Area prompt = under.lastRows(Math.min(
                Math.max(needs.promptRows(), Footer.USUAL_ROWS) + (beside ? 1 : 0),
                under.height() - (beside ? 0 : needs.asideRows())));
        return new OceanLayout(
                panels,
                beside ? all.after(oceanColumns() + GAP).above(prompt.height()) : under.above(prompt.height()),
                prompt);
    }

    /** Side by side, the oceans face each other across their row numbers. */
    private List<Panel> panels(Area room, int strip) {
        if (needs.oceans() == 1) {
            return List.of(panel(Side.ONE, room.after(NUMBERS), false, strip));
        }
        Panel first = panel(Side.ONE, isStacked() ? room.after(NUMBERS) : room, !isStacked(), strip);
        Area rest =
                isStacked() ? room.after(NUMBERS).below(rows(Side.ONE) + strip) : room.lastColumns(columns(Side.TWO));
        return List.of(first, panel(Side.TWO, rest, false, strip));
    }

    private Panel panel(Side side, Area room, boolean numbersRight, int strip) {
        Area whole = room.left(columns(side)).top(rows(side) + strip);
        Area sea = whole.above(strip).below(HEAD_ROWS);
        int width = size.width() * shapes.get(side).width();
        Area cells = numbersRight ? sea.lastColumns(width) : sea.left(width);
        Area numbers = new Area(numbersRight ? cells.right() + 1 : cells.x() - NUMBERS, cells.y(), 2, cells.height());
        return new Panel(shapes.get(side), whole.top(1), cells, numbers, whole.lastRows(strip));
    }
}
