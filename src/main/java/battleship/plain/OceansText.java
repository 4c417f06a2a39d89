package battleship.plain;

import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Tile;
import battleship.game.Rule;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.text.ReportText;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Draws oceans on a page, each under its owner's name. */
record OceansText(TextPage page) {

    /** The rows for a title, the column letters, the ships afloat, two results, advice, commands and the question. */
    private static final int ROWS_AROUND_BOARD = 8;

    private static final int MIN_TITLE_WIDTH = 28;

    private BoardText fitted(Board board) {
        return BoardText.within(board, page.style, page.texts, page.columns, page.rows - ROWS_AROUND_BOARD);
    }

    /**
     * Draws both oceans and marks the target. If they do not fit side by side, the target comes last, and at a shared
     * keyboard it is the only one drawn.
     */
    void withTarget(Boards boards) {
        Side target = boards.focus();
        if (!sideBySide(boards, target)) {
            if (!boards.isHotSeat()) {
                page.draw(titled(boards, target.other(), false));
            }
            page.draw(titled(boards, target, true));
        }
        if (boards.focused().heat() != null) {
            page.say("    " + fitted(boards.focused()).heatLegend(), Ink.FAINT);
        }
    }

    void both(Boards boards) {
        if (!sideBySide(boards, null)) {
            page.draw(titled(boards, Side.ONE, false));
            page.draw(titled(boards, Side.TWO, false));
        }
    }

    /** Writes the title of the ocean in focus, and leaves the ocean itself to the caller. */
    BoardText underTitle(Boards boards) {
        page.say("  " + new ReportText(page.texts).fleetName(boards, boards.focus()), Ink.of(boards.focus()));
        return fitted(boards.focused());
    }

    void legend(Boards boards) {
        StringJoiner legend = new StringJoiner("   ", "  ", "");
        List<ShipType> named = Symbols.namedTypes(boards.rules());
        for (Tile tile : Symbols.legend(boards.rules())) {
            // At a shared keyboard both fleets are hidden, so no ship is drawn and every named hit is a letter.
            boolean needsOpenFleet = tile == Tile.SHIP || (tile == Tile.HIT && !named.isEmpty());
            if (!needsOpenFleet || !boards.isHotSeat()) {
                legend.add(BoardText.symbol(tile, page.style) + " " + page.texts.name(tile));
            }
        }
        legend.add(page.style.paint(BoardText.LAST_SHOT, Ink.STRONG) + " " + page.texts.say("board.lastShot"));
        page.draw(List.of(legend.toString()));
        int range = boards.rules().get(Rule.SONAR).range();
        if (range > 0) {
            page.say("  " + page.texts.say("board.sonar", range == 1 ? "1" : "1-" + range), Ink.PLAIN);
        }
        List<String> letters = named.stream()
                .map(type -> page.texts.say("initial." + type.name()) + " " + page.texts.name(type))
                .toList();
        page.say(letters.isEmpty() ? "" : "  " + page.texts.say("board.letters", letters), Ink.PLAIN);
    }

    /** Draws both oceans in a row if they fit, and tells whether they did. */
    private boolean sideBySide(Boards boards, @Nullable Side target) {
        int left = widthOf(boards.get(Side.ONE));
        if (BoardText.widthBeside(left, widthOf(boards.get(Side.TWO))) > page.columns) {
            return false;
        }
        page.draw(BoardText.beside(
                titled(boards, Side.ONE, target == Side.ONE), left, titled(boards, Side.TWO, target == Side.TWO)));
        return true;
    }

    private int widthOf(Board board) {
        return Math.max(MIN_TITLE_WIDTH, fitted(board).width());
    }

    private List<String> titled(Boards boards, Side owner, boolean target) {
        Board board = boards.get(owner);
        BoardText text = fitted(board);
        int width = widthOf(board);
        String title =
                TerminalText.fit((target ? "► " : "  ") + new ReportText(page.texts).fleetName(boards, owner), width);
        List<String> lines = new ArrayList<>();
        lines.add(page.style.paint(TerminalText.pad(title, width), Ink.of(owner)));
        text.lines().forEach(line -> lines.add(line + " ".repeat(width - text.width())));
        int ships = boards.rules().ships().total();
        String afloat = page.texts.say(
                boards.isPlacing(owner) ? "board.placing" : "board.afloat",
                board.known().afloat().total(),
                ships);
        lines.add(page.style.paint(TerminalText.pad("    " + afloat, width), Ink.FAINT));
        return lines;
    }
}
