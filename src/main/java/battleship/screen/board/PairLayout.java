package battleship.screen.board;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.PromptAreas;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a window is shared between two oceans and what is said about them. Player 1's is always on the left, or on top.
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
    static final int MIN_PANEL = 24;

    /** The prompt and the keys get the width of the classic terminal, however small the oceans. */
    static final int MIN_WIDTH = 78;

    private static final int GAP = 2;
    private static final int MAX_LOG_ROWS_BELOW = 8;
    private static final int MIN_WIDTH_TO_SHARE = 68;
    private static final Pair<Area> NEITHER = new Pair<>(Area.NONE, Area.NONE);

    public static PairLayout of(Area body, Size size, Side focus, int newsRows) {
        Area room = body.inset(1, 0);
        return bothWhole(room, size, newsRows)
                .orElseGet(new LargeOceanLayouts(body.after(1), size, focus, newsRows)::toPlay);
    }

    /** Shows all of both oceans, if only as overviews. */
    public static PairLayout showingAll(Area body, Size size, Side focus, int newsRows) {
        Area room = body.inset(1, 0);
        return bothWhole(room, size, newsRows)
                .orElseGet(new LargeOceanLayouts(body.after(1), size, focus, newsRows)::toCompare);
    }

    /** With the largest cells at which they fit side by side, or else one above the other. */
    private static Optional<PairLayout> bothWhole(Area room, Size size, int newsRows) {
        int rows = room.height() - newsRows - PromptAreas.ROWS_UNDER_NEWS;
        for (Scale scale : Scale.values()) {
            int width = Math.max(MIN_PANEL, scale.panelWidth(size));
            int height = scale.panelHeight(size) + 1;
            if (2 * width + GAP <= room.width() && height <= rows) {
                return Optional.of(sideBySide(room, scale, width, height, newsRows));
            }
        }
        return Stream.of(Scale.values())
                .filter(scale -> scale.panelWidth(size) <= room.width() && 2 * (scale.panelHeight(size) + 1) <= rows)
                .findFirst()
                .map(scale -> stacked(room, scale, size, newsRows));
    }

    private static PairLayout stacked(Area room, Scale scale, Size size, int newsRows) {
        int height = scale.panelHeight(size) + 1;
        Area all = room.centre(
                Math.max(MIN_WIDTH, scale.panelWidth(size)), 2 * height + newsRows + 1 + PromptAreas.ROWS_UNDER_NEWS);
        Pair<Area> sides =
                Pair.of(side -> all.below(side.ordinal() * height).top(height).centre(scale.panelWidth(size), height));
        return whole(scale, sides, Area.NONE, Area.NONE, PromptAreas.stackedIn(all.below(2 * height)));
    }

    private static PairLayout whole(Scale scale, Pair<Area> sides, Area legend, Area log, PromptAreas prompt) {
        return new PairLayout(
                scale,
                Pair.of(side -> sides.get(side).above(1)),
                NEITHER,
                Pair.of(side -> sides.get(side).lastRows(1).after(Scale.LABEL_COLUMNS)),
                legend,
                log,
                prompt);
    }

    private static PairLayout sideBySide(Area room, Scale scale, int width, int height, int newsRows) {
        int both = 2 * width + GAP;
        int logWidth = Math.min(ShotLog.MAX_WIDTH, room.width() - both - 2);
        boolean logBeside = logWidth >= ShotLog.MIN_WIDTH;
        int rowsBelow = logBeside ? newsRows + 2 : Math.max(newsRows, MAX_LOG_ROWS_BELOW);
        int columns = Math.max(logBeside ? both + 2 + logWidth : both, MIN_WIDTH);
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
        return whole(
                scale, sides, legend, log, new PromptAreas(news, prompt.question(), prompt.buttons(), prompt.keys()));
    }
}
