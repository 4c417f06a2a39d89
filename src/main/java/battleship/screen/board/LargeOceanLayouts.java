package battleship.screen.board;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.PromptAreas;
import java.util.EnumSet;
import java.util.Set;

/** The layouts for two oceans that do not both fit whole: the one in focus is large, and overviews show the rest. */
record LargeOceanLayouts(Area room, Size size, Side focus, int newsRows) {
    private static final Scale SCALE = Scale.SMALL;
    private static final int MIN_COLUMN = 30;
    private static final int MIN_SCROLLING_VIEW = 23;
    private static final int MIN_LOG = 20;

    /** Under an overview: its fleet on two rows. */
    private static final int STRIP_ROWS = 2;

    /** The news, the buttons and the keys, when they stand in a column. */
    private static final int COLUMN_PROMPT_ROWS = 7;

    /** For playing, where the view of the target comes before the other ocean. */
    PairLayout toPlay() {
        int besidePanel = room.width() - panelWidth() - 2;
        boolean fitsAbovePrompt = SCALE.panelHeight(size) + 1 + rowsBelow() <= room.height();
        if (fitsAbovePrompt && besidePanel >= overviewWidth()) {
            return inRow(EnumSet.of(focus.other()));
        }
        int columnRows = Overview.rows(size) + 1 + STRIP_ROWS + COLUMN_PROMPT_ROWS;
        if (Math.max(SCALE.panelHeight(size), columnRows) + 1 <= room.height()
                && besidePanel >= Math.max(MIN_COLUMN, size.width())) {
            return besideColumn();
        }
        boolean roomForBoth = room.width() - 2 * (overviewWidth() + 1) >= panelWidth() * 3 / 4;
        return inRow(roomForBoth ? EnumSet.allOf(Side.class) : EnumSet.of(focus));
    }

    /** For the ending, where both oceans must be seen whole. */
    PairLayout toCompare() {
        PairLayout playing = toPlay();
        return playing.overviews().get(focus.other()).height() > 0 ? playing : inRow(EnumSet.allOf(Side.class));
    }

    private int panelWidth() {
        return Math.max(PairLayout.MIN_PANEL, SCALE.panelWidth(size));
    }

    private int overviewWidth() {
        return Math.max(size.width(), Math.min(PairLayout.MIN_PANEL, (room.width() - panelWidth()) / 2 - 2));
    }

    private int rowsBelow() {
        return newsRows + PromptAreas.ROWS_UNDER_NEWS;
    }

    /** Each overview stands on its owner's side of the large view. */
    private PairLayout inRow(Set<Side> small) {
        int width = overviewWidth();
        int rows = Math.max(SCALE.panelHeight(size) + 1, Overview.rows(size) + 2 + 2 * STRIP_ROWS);
        Area all = room.centre(
                Math.max(PairLayout.MIN_WIDTH, panelWidth() + 1 + small.size() * (width + 1)), rows + rowsBelow());
        Area oceans = all.above(rowsBelow());
        Pair<Area> columns = Pair.of(side ->
                !small.contains(side) ? Area.NONE : side == Side.ONE ? oceans.left(width) : oceans.lastColumns(width));
        Area middle = oceans.left(oceans.width() - (small.contains(Side.TWO) ? width + 1 : 0))
                .after(small.contains(Side.ONE) ? width + 1 : 0);
        // A view that must scroll sideways keeps a column free for its arrow.
        Area view = middle.width() >= panelWidth()
                ? middle.centre(panelWidth(), middle.height())
                : middle.left(middle.width() - 1);
        Area panel = view.width() >= MIN_SCROLLING_VIEW ? view.top(SCALE.panelHeight(size)) : Area.NONE;
        Pair<Area> under = Pair.of(side -> columns.get(side).below(Overview.rows(size) + 1));
        // An ocean that is not shown at all still has its fleet listed, under the other's.
        Area rest = under.get(small.contains(focus.other()) ? focus.other() : focus)
                .below(small.contains(focus.other()) ? STRIP_ROWS : 1);
        Pair<Area> strips = Pair.of(side -> small.contains(side)
                ? under.get(side).top(small.contains(focus.other()) ? STRIP_ROWS : 1)
                : side == focus
                        ? view.below(panel.height()).top(1).after(Scale.LABEL_COLUMNS)
                        : rest.top(1 + STRIP_ROWS));
        Area log = small.contains(focus.other()) ? rest : rest.below(1 + STRIP_ROWS);
        return new PairLayout(
                SCALE,
                Pair.of(side -> side == focus ? panel : Area.NONE),
                Pair.of(side -> columns.get(side).top(Overview.rows(size) + 1)),
                strips,
                Area.NONE,
                log.width() >= MIN_LOG ? log : Area.NONE,
                PromptAreas.stackedIn(all.lastRows(rowsBelow())));
    }

    /** The target is whole, and all but the question moves to a column on the other player's side. */
    private PairLayout besideColumn() {
        Area all = room.left(room.width() - 1).centre(PairLayout.MIN_WIDTH + MIN_COLUMN / 2, room.height());
        Area top = all.above(1);
        int width = top.width() - panelWidth() - 2;
        Area panel = (focus == Side.ONE ? top.left(panelWidth()) : top.lastColumns(panelWidth()))
                .top(SCALE.panelHeight(size));
        Area column = focus == Side.ONE ? top.lastColumns(width) : top.left(width);
        Area overview = column.top(Overview.rows(size) + 1);
        Area strips = column.below(overview.height()).top(3);
        Area prompt = column.below(overview.height() + 3);
        return new PairLayout(
                SCALE,
                Pair.of(side -> side == focus ? panel : Area.NONE),
                Pair.of(side -> side == focus ? Area.NONE : overview),
                Pair.of(side -> strips.row(side == focus ? 2 : 0)),
                Area.NONE,
                Area.NONE,
                new PromptAreas(
                        prompt.above(3), all.lastRows(1), prompt.lastRows(3).top(1), prompt.lastRows(2)));
    }
}
