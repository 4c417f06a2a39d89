package battleship.screen.board;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Footer;

/** One way of sharing a window, with what it is worth to the player. The oceans are served first. */
record Arrangement(Area body, Size size, OceanLayout.Needs needs, Arrangement.Form form, Pair<CellShape> shapes) {
    /** The heading and the column letters. */
    static final int HEAD_ROWS = 2;

    /** The row numbers and a space. */
    static final int NUMBERS = 3;

    private static final int MIN_HEADING = 22;
    static final int GAP = 2;
    static final int MIN_COLUMN = 30;

    private static final int MIN_LOG_COLUMNS = 24;
    private static final int MIN_SCROLLING_ROWS = 5;

    /** The rows that a prompt needs more in a column than in the window's width. */
    static final int FOLDED_ROWS = 6;

    /** The least that the question, the buttons and the keys need to share a row. */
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
        if (!suitsPage() || spareRows() < 0 || spareColumns() < (hasColumn() ? GAP + leastColumn() : 0)) {
            return 0;
        }
        // The larger ocean is the one that is aimed at.
        double worth = Math.pow(worthOf(small().other()), 0.7) * Math.pow(worthOf(small()), 0.3);
        worth *= shapes.one().equals(shapes.two()) ? 1 : 0.88;
        worth *= switch (form) {
            case PROMPT_IN_TWO_ROWS -> 0.8;
            case STACKED_PROMPT_BELOW, STACKED_PROMPT_BESIDE -> 0.9;
            default -> 1;
        };
        // Among cells of about one size, the rest decides: room for the news, and for a log or a long list.
        worth *= isPromptBelow() ? 0.97 + 0.015 * Math.min(2, spareRows()) : 0.96;
        return worth * (hasColumn() || isAsideBeside() ? 1.07 : spareRows() > 4 ? 1.02 : 1);
    }

    private boolean suitsPage() {
        return switch (form) {
            case PROMPT_BELOW, PROMPT_BESIDE -> true;
            case PROMPT_IN_TWO_ROWS ->
                needs.asideRows() == 0 && needs.promptRows() < Footer.USUAL_ROWS && oceanColumns() >= WIDE_PROMPT;
            case PROMPT_UNDER_SMALL_OCEAN -> !shapes.one().equals(shapes.two());
            case STACKED_PROMPT_BELOW, STACKED_PROMPT_BESIDE -> needs.oceans() == 2;
        };
    }

    /** Only the smallest cells scroll, and only up and down. It matters less on a lone player's own ocean. */
    private double worthOf(Side side) {
        CellShape shape = shapes.get(side);
        if (rowsInSight(side) == size.height()) {
            return shape.worth();
        }
        if (shape.height() > 1 || isStacked() || rowsInSight(side) < MIN_SCROLLING_ROWS) {
            return 0;
        }
        return shape.worth()
                * rowsInSight(side)
                / size.height()
                * (side == small() && needs.larger() != null ? 1 : 0.65);
    }

    /** The least width of what stands beside the oceans. */
    int leastColumn() {
        return Math.max(hasColumn() ? MIN_COLUMN : MIN_LOG_COLUMNS, asideColumns());
    }

    boolean isStacked() {
        return form == Form.STACKED_PROMPT_BELOW || form == Form.STACKED_PROMPT_BESIDE;
    }

    boolean isPromptBelow() {
        return form == Form.PROMPT_BELOW || form == Form.PROMPT_IN_TWO_ROWS || form == Form.STACKED_PROMPT_BELOW;
    }

    boolean hasColumn() {
        return form == Form.PROMPT_BESIDE || form == Form.STACKED_PROMPT_BESIDE;
    }

    boolean isAsideBeside() {
        return spareColumns() >= GAP + leastColumn();
    }

    Side small() {
        return needs.larger() == Side.ONE ? Side.TWO : Side.ONE;
    }

    private boolean hasPromptUnder(Side side) {
        return form == Form.PROMPT_UNDER_SMALL_OCEAN && side == small();
    }

    /** The columns of an ocean with its heading. */
    int columns(Side side) {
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

    int oceanColumns() {
        return needs.oceans() == 1 || isStacked()
                ? NUMBERS + Math.max(columns(Side.ONE), columns(Side.TWO))
                : columns(Side.ONE) + gutter() + columns(Side.TWO);
    }

    int spareColumns() {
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

    int foldedRows() {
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

    int rows(Side side) {
        return HEAD_ROWS + rowsInSight(side) * shapes.get(side).height();
    }

    /** The rows that everything takes at the least. */
    int leastRows() {
        int oceans = isStacked()
                ? rows(Side.ONE) + rows(Side.TWO) + rowsNeededUnder(Side.TWO)
                : Math.max(rows(Side.ONE) + rowsNeededUnder(Side.ONE), rows(Side.TWO) + rowsNeededUnder(Side.TWO));
        return Math.max(
                oceans, hasColumn() ? foldedRows() + needs.asideRows() : needs.promptRows() + needs.asideRows());
    }

    int spareRows() {
        return body.height() - leastRows();
    }
}
