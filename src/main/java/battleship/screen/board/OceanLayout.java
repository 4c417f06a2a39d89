package battleship.screen.board;

import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.screen.art.Area;
import battleship.screen.widget.Footer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Divides the window between the oceans and the text. There are three forms: two oceans side by side, two oceans
 * stacked, and one ocean beside a list. The news and the question go at the bottom, or in a column at the side if that
 * lets a tall ocean fit. The layout depends only on the window and the rules, so nothing moves between turns.
 *
 * @param panels the oceans, from left to right or from top to bottom
 * @param aside the room for a list or the log, beside one ocean or under two; it may have no rows
 * @param prompt the room for the footer and two rows of news; longer news uses the free rows above it
 */
public record OceanLayout(List<Panel> panels, Area aside, Area prompt) {
    /** The height of the heading and the column letters above an ocean. */
    private static final int HEAD_ROWS = 2;

    /** The width of the row numbers beside an ocean, including a space. */
    private static final int NUMBERS = 3;

    private static final int GAP = 2;
    private static final int MIN_HEADING = 22;
    private static final int MAX_LIST_COLUMNS = 48;
    private static final int MIN_WORDS_COLUMNS = 30;
    private static final int MAX_LOG_ROWS = 9;

    /** An entry of a list takes up to this many rows with its picture. */
    private static final int ROWS_AN_ENTRY = 3;

    /** The prompt is at least as wide as a classic terminal, however small the oceans are. */
    private static final int PROMPT_COLUMNS = 78;

    /**
     * What a page must have besides its oceans.
     *
     * @param newsLength how many characters of news there should be room for
     * @param footerRows 3 if the key hints need a row of their own, or 2 if they can follow the buttons
     * @param legend whether to keep a row for the legend
     */
    public record Needs(int oceans, int newsLength, int footerRows, int asideColumns, int asideRows, boolean legend) {
        /** About the length of a long result, such as a sinking with the ship's name. */
        private static final int SENTENCE = 54;

        private static final int CELL_NAME = 4;
        private static final int ANSWER = 24;

        /**
         * The needs of a battle. The viewer is null when two people share the keyboard. A lone player needs more room,
         * because the news tells of both sides' shots at once.
         */
        public static Needs ofBattle(Rules rules, @Nullable Side viewer) {
            int range = rules.get(Rule.SONAR).range();
            int shots = rules.turns() == Turns.SALVO
                    ? rules.get(Rule.SHOTS).ofSalvo(rules.ships().total())
                    : 1;
            // Cells with the same answer are listed together, so only the different answers take much room.
            int volley = SENTENCE + (shots - 1) * CELL_NAME + Math.min(shots - 1, 1 + range) * ANSWER;
            return new Needs(2, volley + (viewer == null ? SENTENCE : volley + ANSWER), 2, 0, 0, range > 0);
        }

        public static Needs ofOneOcean(int asideColumns, int asideRows) {
            return of(1, asideColumns, asideRows);
        }

        /** For a page with a sentence or two of news. */
        public static Needs of(int oceans, int asideColumns, int asideRows) {
            return new Needs(oceans, 2 * SENTENCE + ANSWER, 3, asideColumns, asideRows, false);
        }

        Needs withMoreNews(int length) {
            return new Needs(oceans, newsLength + length, footerRows, asideColumns, asideRows, legend);
        }
    }

    private enum Form {
        SIDE_BY_SIDE,
        STACKED,
        ONE_OCEAN
    }

    /**
     * Chooses the largest cell that leaves room for the whole ocean and the news. If even cells of one row are too
     * large, the news gets fewer rows or moves beside the oceans. As a last resort, the ocean scrolls.
     */
    public static OceanLayout best(Area body, Size size, Needs needs) {
        return best(body, size, needs, CellShape.LARGEST_FIRST.get(0));
    }

    /** Chooses the best layout whose cells are no larger than the given shape. */
    public static OceanLayout best(Area body, Size size, Needs needs, CellShape largest) {
        List<Form> forms = needs.oceans() == 1 ? List.of(Form.ONE_OCEAN) : List.of(Form.SIDE_BY_SIDE, Form.STACKED);
        List<Plan> plans = CellShape.LARGEST_FIRST.stream()
                .dropWhile(shape -> !shape.equals(largest))
                .flatMap(shape -> forms.stream().map(form -> new Plan(body, size, needs, form, shape)))
                .filter(plan ->
                        plan.leastColumns() <= body.width() || plan.shape().width() == 1)
                .toList();
        List<Plan> flattest = plans.stream()
                .filter(plan -> plan.shape().height() == 1 && plan.form() != Form.STACKED)
                .toList();
        return plans.stream()
                .filter(plan -> plan.oceanRows() + plan.wantedRowsBelow() <= body.height())
                .findFirst()
                .or(() -> flattest.stream().filter(Plan::hasWordsBeside).findFirst())
                .orElseGet(() -> flattest.get(0))
                .layout();
    }

    /** The columns that are left for a list beside one ocean, when its cells are that many columns wide. */
    public static int columnsBeside(Area body, Size size, int cellWidth) {
        return body.width() - NUMBERS - panelColumns(body, size, cellWidth) - GAP;
    }

    private static int panelColumns(Area body, Size size, int cellWidth) {
        return Math.max(Math.max(MIN_HEADING, body.width() / 4), size.width() * cellWidth);
    }

    /** Player 1's ocean is on the left or at the top. With one ocean, both players get the same panel. */
    public Panel panel(Side owner) {
        return panels.get(owner == Side.ONE ? 0 : panels.size() - 1);
    }

    /** A candidate layout: one form with one shape of cell. */
    private record Plan(Area body, Size size, Needs needs, Form form, CellShape shape) {
        private int panelColumns() {
            return OceanLayout.panelColumns(body, size, shape.width());
        }

        private int panelRows() {
            return HEAD_ROWS + size.height() * shape.height();
        }

        private int oceansDown() {
            return form == Form.STACKED ? 2 : 1;
        }

        int oceanRows() {
            return oceansDown() * panelRows();
        }

        /** Oceans that scroll may show different rows, so they cannot share their row numbers. */
        private int oceanColumns() {
            return form == Form.SIDE_BY_SIDE
                    ? 2 * panelColumns() + 1 + (scrolls() ? 2 * NUMBERS + 1 : NUMBERS)
                    : NUMBERS + panelColumns();
        }

        int leastColumns() {
            return oceanColumns() + (form == Form.ONE_OCEAN ? GAP + needs.asideColumns() : 0);
        }

        /** The oceans, with the list if one stands beside them. */
        private Area content() {
            int columns = oceanColumns() + (form == Form.ONE_OCEAN ? GAP + MAX_LIST_COLUMNS : 0);
            return body.inset(leastColumns() + 2 <= body.width() ? 1 : 0, 0).centre(columns, body.height());
        }

        /** The prompt starts where the oceans do, and reaches to the window's right margin. */
        private Area promptColumns() {
            int start = Math.min(content().x() - body.x(), (body.width() - PROMPT_COLUMNS) / 2);
            return body.inset(1, 0).after(Math.max(0, start - 1));
        }

        private int newsRows() {
            return (needs.newsLength() - 1) / promptColumns().width() + 1;
        }

        private int listRowsBelow() {
            return form == Form.ONE_OCEAN ? 0 : needs.asideRows();
        }

        int wantedRowsBelow() {
            return listRowsBelow() + (needs.legend() ? 1 : 0) + newsRows() + needs.footerRows();
        }

        /** The rows for the footer and one row of news. A wide window needs one row less. */
        private int leastRowsBelow() {
            return listRowsBelow() + needs.footerRows() + (body.width() >= Footer.WIDE ? 0 : 1);
        }

        private boolean isTooTallForWordsBelow() {
            return oceanRows() + leastRowsBelow() > body.height();
        }

        boolean hasWordsBeside() {
            int oceans = form == Form.SIDE_BY_SIDE ? 2 * panelColumns() + 1 + NUMBERS : NUMBERS + panelColumns();
            return isTooTallForWordsBelow()
                    && oceanRows() <= body.height()
                    && oceans + GAP + Math.max(MIN_WORDS_COLUMNS, needs.asideColumns()) <= body.width();
        }

        private boolean scrolls() {
            return isTooTallForWordsBelow() && !hasWordsBeside();
        }

        /** Puts a column beside the oceans, with the list or the legend at its top and the prompt below. */
        private OceanLayout withWordsBeside() {
            Area column = body.after(oceanColumns() + GAP);
            Area aside = column.top(needs.asideRows() + (needs.legend() ? 1 : 0));
            int strip = form != Form.ONE_OCEAN && oceanRows() < body.height() ? 1 : 0;
            return new OceanLayout(
                    panels(body.left(oceanColumns()).top(oceanRows() + strip), strip),
                    aside,
                    column.below(aside.height()));
        }

        /** Spare rows go to the fleets' strips, then to the key hints, then to the log. The rest is margin. */
        OceanLayout layout() {
            if (hasWordsBeside()) {
                return withWordsBeside();
            }
            boolean beside = form == Form.ONE_OCEAN;
            int strip = !beside && oceanRows() + oceansDown() + wantedRowsBelow() <= body.height() ? 1 : 0;
            int top = scrolls()
                    ? body.height() - Math.min(wantedRowsBelow(), leastRowsBelow() + body.height() / 4)
                    : oceanRows() + oceansDown() * strip;
            int listRows = Math.min(ROWS_AN_ENTRY * needs.asideRows(), body.height() - wantedRowsBelow());
            Area all = body.centre(
                    body.width(), (beside ? Math.max(top, listRows) + 1 : top + MAX_LOG_ROWS) + wantedRowsBelow());
            int below = all.height() - top;
            int footer = below > wantedRowsBelow() + (newsRows() < 2 ? 1 : 0) ? 3 : needs.footerRows();
            int free = beside ? Math.min(below, all.height() - needs.asideRows()) : below - needs.asideRows();
            int words = Math.min(free, footer + Math.max(newsRows(), below > wantedRowsBelow() + 1 ? 2 : 0));
            Area content = new Area(content().x(), all.y(), content().width(), all.height() - words);
            Area prompt = new Area(
                    promptColumns().x(), content.bottom(), promptColumns().width(), words);
            return new OceanLayout(
                    panels(content.left(oceanColumns()).top(top), strip),
                    beside ? content.after(oceanColumns() + GAP) : content.below(top),
                    prompt.lastRows(2 + footer));
        }

        /** Side by side, the oceans face each other across their shared row numbers. */
        private List<Panel> panels(Area room, int strip) {
            Area first = room.after(NUMBERS).top(room.height() / oceansDown());
            return switch (form) {
                case ONE_OCEAN -> List.of(panel(first, strip, false));
                case STACKED ->
                    List.of(
                            panel(first, strip, false),
                            panel(room.after(NUMBERS).below(first.height()), strip, false));
                case SIDE_BY_SIDE ->
                    List.of(
                            panel(scrolls() ? first : room, strip, !scrolls()),
                            panel(room.lastColumns(panelColumns()), strip, false));
            };
        }

        private Panel panel(Area room, int strip, boolean numbersRight) {
            Area whole = room.left(panelColumns());
            Area sea = whole.above(strip).below(HEAD_ROWS);
            int width = size.width() * shape.width();
            Area cells = numbersRight ? sea.lastColumns(width) : sea.left(width);
            Area numbers =
                    new Area(numbersRight ? cells.right() + 1 : cells.x() - NUMBERS, cells.y(), 2, cells.height());
            return new Panel(shape, whole.top(1), cells, numbers, whole.lastRows(strip));
        }
    }
}
