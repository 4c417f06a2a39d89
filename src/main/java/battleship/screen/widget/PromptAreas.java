package battleship.screen.widget;

import battleship.screen.canvas.Area;

/**
 * Where a page wants the things that every page has. An area without rows is left out.
 *
 * @param news its lines stand at the bottom, and borrow rows from above when they must
 */
public record PromptAreas(Area news, Area question, Area buttons, Area keys) {
    /** The question, the buttons and the keys. */
    public static final int ROWS_UNDER_NEWS = 3;

    public static final int USUAL_NEWS_ROWS = 2;
    public static final int USUAL_ROWS = USUAL_NEWS_ROWS + ROWS_UNDER_NEWS;

    /** One under the other, with the news in all the rows that are left over. */
    public static PromptAreas stackedIn(Area area) {
        Area last = area.lastRows(ROWS_UNDER_NEWS);
        return new PromptAreas(area.above(ROWS_UNDER_NEWS), last.row(0), last.row(1), last.row(2));
    }

    /** Under a page's content, which is centred in the body and as wide as the classic terminal. */
    public static PromptAreas under(Area content, Area body) {
        Area column = body.centre(80, body.height()).inset(1, 0);
        return stackedIn(column.below(Math.min(content.bottom() - body.y(), body.height() - USUAL_ROWS))
                .top(USUAL_ROWS));
    }
}
