package battleship.screen.board;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.PromptAreas;
import java.util.function.Predicate;

/**
 * How a window is shared between two oceans and what is said about them. Player 1's is always on the left.
 *
 * @param panels each ocean's heading and cells; only the one in focus has a panel where both do not fit
 * @param overviews each ocean's heading and overview, unless a panel shows it whole
 * @param strips where each fleet's ships are listed
 */
public record PairLayout(
        Scale scale,
        Pair<Area> panels,
        Pair<Area> overviews,
        Pair<Area> strips,
        Area legend,
        Area log,
        PromptAreas prompt) {
    private static final int MIN_PANEL = 24;
    private static final int MIN_OVERVIEW = 14;
    private static final int MIN_SCROLLING_VIEW = 23;
    private static final int GAP = 3;
    private static final int MAX_LOG_ROWS_BELOW = 8;
    private static final int MIN_WIDTH_TO_SHARE = 68;
    private static final Pair<Area> NEITHER = new Pair<>(Area.NONE, Area.NONE);

    /** The largest cells at which both oceans are whole; else one ocean between the overviews. */
    public static PairLayout of(Area body, Size size, Side focus, int newsRows) {
        Area room = body.inset(1, 0);
        for (Scale scale : Scale.values()) {
            int width = Math.max(MIN_PANEL, scale.panelWidth(size));
            int height = scale.panelHeight(size) + 1;
            if (2 * width + GAP <= room.width() && height + newsRows + PromptAreas.ROWS_UNDER_NEWS <= room.height()) {
                return sideBySide(room, scale, width, height, newsRows);
            }
        }
        return withOverviews(room, size, focus, newsRows);
    }

    private static PairLayout sideBySide(Area room, Scale scale, int width, int height, int newsRows) {
        int both = 2 * width + GAP;
        int logWidth = Math.min(ShotLog.MAX_WIDTH, room.width() - both - 2);
        boolean logBeside = logWidth >= ShotLog.MIN_WIDTH;
        int rowsBelow = logBeside ? newsRows + 2 : Math.max(newsRows, MAX_LOG_ROWS_BELOW);
        int columns = Math.max(logBeside ? both + 2 + logWidth : both, 78);
        Area all = room.centre(columns, height + rowsBelow + PromptAreas.ROWS_UNDER_NEWS);
        Area oceans = logBeside
                ? all.top(height).left(all.width() - logWidth - 2).centre(both, height)
                : all.top(height).centre(both, height);
        Pair<Area> sides = new Pair<>(oceans.left(width), oceans.lastColumns(width));
        PromptAreas prompt = PromptAreas.stackedIn(all.below(height));
        Area spare = prompt.news();
        Area legend = spare.height() > newsRows ? spare.row(0) : Area.NONE;
        Area news = spare.below(legend.height());
        boolean shared = !logBeside && news.height() > newsRows && news.width() >= MIN_WIDTH_TO_SHARE;
        Area log = logBeside
                ? all.top(height).lastColumns(logWidth)
                : shared ? news.lastColumns(ShotLog.MIN_WIDTH + 3) : Area.NONE;
        news = shared ? news.left(news.width() - log.width() - 1) : news;
        return new PairLayout(
                scale,
                Pair.of(side -> sides.get(side).above(1)),
                NEITHER,
                Pair.of(side -> sides.get(side).lastRows(1).after(Scale.LABEL_COLUMNS)),
                legend,
                log,
                new PromptAreas(news, prompt.question(), prompt.buttons(), prompt.keys()));
    }

    private static PairLayout withOverviews(Area room, Size size, Side focus, int newsRows) {
        int below = newsRows + PromptAreas.ROWS_UNDER_NEWS;
        int small = Math.max(MIN_OVERVIEW, size.width());
        Scale scale = Scale.SMALL;
        boolean whole = scale.panelHeight(size) + 1 + below <= room.height()
                && scale.panelWidth(size) + small + 2 <= room.width();
        // In a narrow window, the ocean in focus keeps its overview and the other gives way.
        boolean bothSmall = !whole && 2 * (small + 1) + MIN_SCROLLING_VIEW <= room.width();
        int smallOnes = bothSmall ? 2 : 1;
        int large = Math.max(MIN_PANEL, scale.panelWidth(size)) + 1;
        int height = Math.max(scale.panelHeight(size) + 1, Overview.rows(size) + 4);
        Area all = room.centre(Math.max(78, large + smallOnes * (small + 1)), height + below);
        Area oceans = all.above(below);
        Pair<Area> columns = new Pair<>(oceans.left(small), oceans.lastColumns(small));
        Predicate<Side> hasOverview = side -> bothSmall || (side == focus) != whole;
        Area middle = oceans.left(oceans.width() - (hasOverview.test(Side.TWO) ? small + 1 : 0))
                .after(hasOverview.test(Side.ONE) ? small + 1 : 0);
        Area panel = middle.left(middle.width() - 1).centre(large - 1, middle.height());
        int overviewRows = Overview.rows(size) + 1;
        Side logSide = hasOverview.test(focus.other()) ? Side.TWO : focus;
        Area log = columns.get(hasOverview.test(logSide) ? logSide : logSide.other())
                .below(overviewRows + 2);
        return new PairLayout(
                scale,
                Pair.of(side -> side == focus ? panel.top(scale.panelHeight(size)) : Area.NONE),
                Pair.of(side -> hasOverview.test(side) ? columns.get(side).top(overviewRows) : Area.NONE),
                Pair.of(side -> hasOverview.test(side)
                        ? columns.get(side).below(overviewRows).top(2)
                        : side == focus
                                ? panel.below(scale.panelHeight(size)).top(1).after(Scale.LABEL_COLUMNS)
                                : Area.NONE),
                Area.NONE,
                log.width() >= 20 ? log : Area.NONE,
                PromptAreas.stackedIn(all.lastRows(below)));
    }
}
