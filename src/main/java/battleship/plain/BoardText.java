package battleship.plain;

import battleship.flow.Board;
import battleship.flow.Tile;
import battleship.game.Coordinate;
import battleship.terminal.Ink;
import battleship.terminal.Style;
import battleship.terminal.Symbols;
import battleship.text.Typeset;
import java.util.ArrayList;
import java.util.List;

/** Draws a board as lines of text, all of one width. */
record BoardText(Board board, Style style, int pitch) {
    private static final int LABEL_WIDTH = 3;
    private static final String GAP = "    ";

    /** The board with cells as wide as the columns allow. */
    static BoardText within(Board board, Style style, int columns) {
        int room = (columns - LABEL_WIDTH) / board.size().width();
        return new BoardText(board, style, Math.max(1, Math.min(board.heat() == null ? 2 : 3, room)));
    }

    int width() {
        return LABEL_WIDTH + board.size().width() * pitch;
    }

    List<String> lines() {
        return rows(0, board.size().height());
    }

    /** The lower half beside the upper one, for a page that must not scroll. */
    List<String> folded(int columns) {
        BoardText half = within(board, style, (columns - GAP.length()) / 2);
        int middle = (board.size().height() + 1) / 2;
        return beside(
                half.rows(0, middle),
                half.width(),
                half.rows(middle, board.size().height()));
    }

    /** Two blocks side by side; the left one's lines are all of that width. */
    static List<String> beside(List<String> left, int width, List<String> right) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
            String start = i < left.size() ? left.get(i) : " ".repeat(width);
            lines.add(i < right.size() ? start + GAP + right.get(i) : start);
        }
        return lines;
    }

    static int widthBeside(int left, int right) {
        return left + GAP.length() + right;
    }

    static String symbol(Tile tile, Style style) {
        Ink ink = switch (tile) {
            case WATER -> Ink.FAINT;
            case SHIP -> Ink.SHIP_TEXT;
            case PREVIEW, AIMED -> Ink.GOOD;
            case MISS, DEDUCED -> Ink.MISS_TEXT;
            case HIT, WRECK -> Ink.HIT_TEXT;
        };
        return style.paint(Symbols.of(tile), ink);
    }

    private List<String> rows(int from, int to) {
        StringBuilder letters = new StringBuilder(" ".repeat(LABEL_WIDTH));
        for (int column = 0; column < board.size().width(); column++) {
            letters.append(Typeset.padLeft(new Coordinate(column, 0).columnName(), pitch));
        }
        List<String> lines = new ArrayList<>(List.of(letters.toString()));
        double best = board.bestChance();
        for (int row = from; row < to; row++) {
            String label = String.valueOf(row + 1);
            StringBuilder line = new StringBuilder(Typeset.padLeft(pitch == 1 ? label + " " : label, LABEL_WIDTH));
            for (int column = 0; column < board.size().width(); column++) {
                line.append(cell(new Coordinate(column, row), best));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private String cell(Coordinate cell, double best) {
        Tile tile = board.tile(cell);
        double chance = board.chanceAt(cell);
        if (tile != Tile.WATER || chance == 0) {
            return " ".repeat(pitch - 1) + symbol(tile, style);
        }
        String figure = Symbols.heat(chance, best, pitch > 2);
        return style.paint(Typeset.padLeft(figure, pitch), Ink.heat(chance / best));
    }
}
