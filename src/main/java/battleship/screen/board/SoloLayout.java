package battleship.screen.board;

import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.screen.widget.PromptAreas;

/**
 * How a window is shared between one ocean, as large as it can be, and a column beside it.
 *
 * @param overview where the whole ocean goes if the panel has to scroll
 * @param list the part of the column that the page fills
 */
public record SoloLayout(Scale scale, Area panel, Area overview, Area list, PromptAreas prompt) {
    private static final int MIN_COLUMN = 32;
    private static final int MAX_COLUMN = 46;
    private static final int MIN_PANEL = PairLayout.MIN_PANEL;
    private static final int MIN_ROWS = 21;
    private static final int MIN_ROWS_WITH_KEYS = 19;
    private static final int KEY_ROWS = 5;
    private static final int BUTTON_ROWS = 3;
    private static final int NEWS_ROWS = 5;

    public static SoloLayout of(Area body, Size size) {
        Area room = body.inset(1, 0);
        for (Scale scale : Scale.values()) {
            int width = Math.max(MIN_PANEL, scale.panelWidth(size));
            if (width + 2 + MIN_COLUMN <= room.width() && scale.panelHeight(size) + 1 <= room.height()) {
                return whole(room, scale, size, width);
            }
        }
        int width = Math.max(MIN_PANEL, Scale.SMALL.panelWidth(size));
        Area all = body.after(1)
                .centre(
                        width + 2 + MAX_COLUMN,
                        Scale.SMALL.panelHeight(size) + PromptAreas.USUAL_ROWS + Overview.rows(size));
        Area top = all.above(PromptAreas.USUAL_ROWS);
        Area column =
                top.lastColumns(Math.max(size.width(), top.width() - width - 2)).below(1);
        boolean listBeside = column.width() - size.width() - 1 >= MIN_PANEL;
        Area overview = column.top(Overview.rows(size)).left(size.width());
        return new SoloLayout(
                Scale.SMALL,
                top.left(top.width() - column.width() - 1),
                overview,
                listBeside ? column.after(size.width() + 1) : column.below(overview.height()),
                PromptAreas.stackedIn(all.lastRows(PromptAreas.USUAL_ROWS)));
    }

    private static SoloLayout whole(Area room, Scale scale, Size size, int width) {
        Area all = room.centre(
                Math.max(PairLayout.MIN_WIDTH, width + 2 + MAX_COLUMN),
                Math.max(MIN_ROWS, scale.panelHeight(size)) + 1);
        Area column = all.above(1).after(width + 2);
        Area keys = column.height() >= MIN_ROWS_WITH_KEYS ? column.lastRows(KEY_ROWS) : Area.NONE;
        Area buttons = column.above(keys.height()).lastRows(BUTTON_ROWS);
        Area above = column.top(buttons.y() - column.y() - 1);
        return new SoloLayout(
                scale,
                all.left(width).top(scale.panelHeight(size)),
                Area.NONE,
                above.above(NEWS_ROWS),
                new PromptAreas(above.lastRows(NEWS_ROWS), all.lastRows(1), buttons, keys));
    }

    public void drawOcean(Frame frame, BoardLook look, String title, String caption) {
        BoardPanel board = new BoardPanel(frame, look);
        Grid grid = board.draw(panel, scale, overview);
        board.heading(panel.after(Scale.LABEL_COLUMNS), title, caption);
        if (overview.height() > 0) {
            Overview.draw(frame, overview, look, grid);
        }
    }
}
