package battleship.screen;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;

/**
 * How the window is shared between two oceans and what is said about them. An area without room has no rows.
 *
 * @param status where each fleet's state goes
 * @param side where the log or another panel goes
 */
record SeaLayout(Scale scale, Pair<Area> boards, Pair<Area> status, Area side) {
    static final int MIN_PANEL = 26;

    private static final int MIN_SIDE = 24;
    private static final int MAX_SIDE = 40;
    private static final int MIN_STATUS_ROWS = 2;
    private static final int INSET_ROWS = 9;

    /** With no row to spare, a fleet's state goes on the frame, between the caption and the arrow. */
    private static final int CAPTION_WIDTH = 22;

    private static final int ARROW_WIDTH = 3;

    /** The largest cells that leave room for everything; else both oceans alone; else one large and one inset. */
    static SeaLayout of(Area body, Size size, Side focus, int statusRows) {
        for (Scale scale : Scale.values()) {
            boolean tall = scale.panelHeight(size) + Math.min(statusRows, MIN_STATUS_ROWS) > body.height();
            if (2 * panelWidth(scale, size) + 2 + MIN_SIDE <= body.width() && (!tall || scale == Scale.SMALL)) {
                return withSide(body, size, scale, statusRows);
            }
        }
        return 2 * panelWidth(Scale.SMALL, size) + 1 <= body.width()
                ? withoutSide(body, size, statusRows)
                : inset(body, size, focus);
    }

    private static int panelWidth(Scale scale, Size size) {
        return Math.max(MIN_PANEL, scale.panelWidth(size));
    }

    private static SeaLayout withSide(Area body, Size size, Scale scale, int statusRows) {
        int width = panelWidth(scale, size);
        int sideWidth = Math.min(MAX_SIDE, body.width() - 2 * width - 2);
        int height = Math.max(scale.panelHeight(size) + statusRows, Composer.MIN_ROWS - 2);
        Area all = body.centre(2 * width + 2 + sideWidth, height);
        Pair<Area> columns =
                Pair.of(side -> new Area(all.x() + side.ordinal() * (width + 1), all.y(), width, all.height()));
        int rows = scale.panelHeight(size);
        return new SeaLayout(
                scale,
                Pair.of(side -> columns.get(side).top(rows)),
                Pair.of(side -> columns.get(side).below(rows)),
                new Area(all.right() - sideWidth, all.y(), sideWidth, all.height()));
    }

    private static SeaLayout withoutSide(Area body, Size size, int statusRows) {
        int width = panelWidth(Scale.SMALL, size);
        int rows = Scale.SMALL.panelHeight(size);
        Area all = body.centre(2 * width + 1, body.height());
        Pair<Area> columns =
                Pair.of(side -> new Area(all.x() + side.ordinal() * (width + 1), all.y(), width, all.height()));
        int spare = all.height() - rows;
        int forStatus = spare >= statusRows + 4 ? statusRows : spare >= 4 ? 1 : spare;
        return new SeaLayout(
                Scale.SMALL,
                Pair.of(side -> columns.get(side).top(rows)),
                Pair.of(side -> columns.get(side).below(rows).top(forStatus)),
                all.below(rows + Math.max(0, forStatus)));
    }

    private static SeaLayout inset(Area body, Size size, Side focus) {
        int width = Math.min(Scale.SMALL.panelWidth(size), body.width() - MIN_SIDE);
        Area large = new Area(body.x(), body.y(), width, body.height()).top(Scale.SMALL.panelHeight(size));
        Area column = new Area(large.right(), body.y(), Math.min(body.width() - width, width), body.height());
        int insetRows = Math.min(Scale.SMALL.panelHeight(size), Math.max(INSET_ROWS, body.height() / 2));
        Area rest = column.below(insetRows);
        Area underLarge = large.bottom() < body.bottom()
                ? new Area(large.x(), large.bottom(), width, body.height() - large.height())
                : new Area(large.x() + CAPTION_WIDTH, large.bottom() - 1, width - CAPTION_WIDTH - ARROW_WIDTH, 1);
        return new SeaLayout(
                Scale.SMALL,
                Pair.of(side -> side == focus ? large : column.top(insetRows)),
                Pair.of(side -> side == focus ? underLarge : rest.top(1)),
                rest.below(1));
    }
}
