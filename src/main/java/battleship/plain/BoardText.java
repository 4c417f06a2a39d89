package battleship.plain;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Ship;
import battleship.game.ShotResult;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Draws a board as lines of text that all have the same width.
 *
 * @param pitch the width of a cell, in columns
 * @param grouped whether a space follows every fifth cell, to guide the eye when cells have no gaps
 * @param folded whether the lower half of the board is drawn beside the upper half
 */
record BoardText(Board board, Style style, Translations texts, int pitch, boolean grouped, boolean folded) {
    static final String LAST_SHOT = ">";

    /** When a cell is too narrow for a percentage, these characters show its chance in quarters of the best one. */
    private static final String SHADES = ",:*%";

    private static final int PERCENT_PITCH = 3;
    private static final int LABEL_WIDTH = 3;
    private static final int GROUP = 5;
    private static final String GAP = "    ";

    /** Uses the widest cells that fit. A board with too many rows is folded, if there are enough columns. */
    static BoardText within(Board board, Style style, Translations texts, int columns, int rows) {
        int cells = board.size().width();
        int half = (columns - GAP.length()) / 2;
        boolean folded = board.size().height() > Math.max(1, rows) && LABEL_WIDTH + cells <= half;
        int room = (folded ? half : columns) - LABEL_WIDTH;
        int wanted = board.heat() == null
                ? 2
                : Math.max(
                        PERCENT_PITCH,
                        Symbols.percent(board.bestChance(), PERCENT_PITCH).length() + 1);
        int pitch = Math.max(1, Math.min(wanted, room / cells));
        return new BoardText(board, style, texts, pitch, pitch == 1 && cells + (cells - 1) / GROUP <= room, folded);
    }

    int width() {
        return folded ? widthBeside(blockWidth(), blockWidth()) : blockWidth();
    }

    private int blockWidth() {
        int cells = board.size().width();
        return LABEL_WIDTH + cells * pitch + (grouped ? (cells - 1) / GROUP : 0);
    }

    List<String> lines() {
        int height = board.size().height();
        if (!folded) {
            return rows(0, height);
        }
        int middle = (height + 1) / 2;
        List<String> lower = rows(middle, height);
        if (height % 2 == 1) {
            lower.add(" ".repeat(blockWidth()));
        }
        return beside(rows(0, middle), blockWidth(), lower);
    }

    /** Joins two blocks of lines side by side. Every line on the left must have the given width. */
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

    /** What the heat map's figures or shades stand for. */
    String heatLegend() {
        if (pitch >= PERCENT_PITCH) {
            return texts.say("board.percent");
        }
        StringJoiner shades = new StringJoiner("   ");
        for (int i = 0; i < SHADES.length(); i++) {
            shades.add(SHADES.charAt(i) + " " + texts.name(board.bestChance() * (i + 1) / SHADES.length()));
        }
        return texts.say("board.shades", shades);
    }

    static String symbol(Tile tile, Style style) {
        return style.paint(Symbols.of(tile), inkOf(tile));
    }

    private static Ink inkOf(Tile tile) {
        return switch (tile) {
            case WATER -> Ink.FAINT;
            case SHIP -> Ink.SHIP_TEXT;
            case PREVIEW, AIMED, BETTER -> Ink.GOOD;
            case WORSE -> Ink.ERROR;
            case MISS, DEDUCED -> Ink.MISS_TEXT;
            case HIT, WRECK -> Ink.HIT_TEXT;
        };
    }

    private List<String> rows(int from, int to) {
        StringBuilder letters = new StringBuilder(" ".repeat(LABEL_WIDTH));
        for (int column = 0; column < board.size().width(); column++) {
            letters.append(spaceBefore(column))
                    .append(TerminalText.padLeft(new Coordinate(column, 0).columnName(), pitch));
        }
        List<String> lines = new ArrayList<>(List.of(letters.toString()));
        double best = board.bestChance();
        ShipOutlines outlines = new ShipOutlines(board);
        for (int row = from; row < to; row++) {
            String label = String.valueOf(row + 1);
            StringBuilder line = new StringBuilder(TerminalText.padLeft(pitch == 1 ? label + " " : label, LABEL_WIDTH));
            for (int column = 0; column < board.size().width(); column++) {
                line.append(spaceBefore(column)).append(cell(new Coordinate(column, row), best, outlines));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private String spaceBefore(int column) {
        return grouped && column > 0 && column % GROUP == 0 ? " " : "";
    }

    private String cell(Coordinate cell, double best, ShipOutlines outlines) {
        Tile tile = board.tile(cell);
        double chance = board.chanceAt(cell);
        if (tile == Tile.WATER && chance > 0) {
            int shade = (int) Math.ceil(SHADES.length() * chance / best) - 1;
            String figure =
                    pitch >= PERCENT_PITCH ? Symbols.percent(chance, pitch) : SHADES.substring(shade, shade + 1);
            return style.paint(TerminalText.padLeft(figure, pitch), Ink.heat(chance / best));
        }
        boolean last = board.lastShots().contains(cell);
        Optional<String> label = label(cell, tile);
        if (pitch == 1) {
            return style.paint(
                    label.or(() -> outlines.end(cell, tile)).orElse(Symbols.of(tile)), last ? Ink.CHOSEN : inkOf(tile));
        }
        // On a heat map, a sonar distance keeps the miss symbol, so that it is not mistaken for a percentage.
        boolean signed = label.isPresent() && tile == Tile.MISS && pitch >= PERCENT_PITCH;
        String link = signed ? Symbols.of(tile) : outlines.link(cell, style.ascii());
        String filling = (link.equals("─") ? link : " ").repeat(pitch - 2);
        return style.paint(filling, inkOf(tile))
                + style.paint(last ? LAST_SHOT : link, last ? Ink.STRONG : inkOf(tile))
                + style.paint(
                        label.orElse(Symbols.of(tile)),
                        label.isPresent() && tile == Tile.MISS ? Ink.STRONG : inkOf(tile));
    }

    /** The text that replaces a cell's symbol: a sonar distance, or the letter of a named hit on a hidden ship. */
    private Optional<String> label(Coordinate cell, Tile tile) {
        if (tile == Tile.MISS
                && board.known().resultAt(cell).orElseThrow() instanceof ShotResult.Miss miss
                && miss.isContact()) {
            return Optional.of(String.valueOf(miss.distance()));
        }
        return board.known()
                .typeHitAt(cell)
                .filter(type -> board.fleet() == null)
                .map(type -> texts.say("initial." + type.name()));
    }

    /** Shows where each ship and wreck of a board ends, so that those which touch do not merge. */
    private static final class ShipOutlines {

        private final Map<Coordinate, Ship> ships = new HashMap<>();

        ShipOutlines(Board board) {
            board.known().wrecks().forEach(wreck -> wreck.cells().forEach(cell -> ships.put(cell, wreck)));
            board.size().cells().forEach(cell -> board.shipAt(cell).ifPresent(ship -> ships.put(cell, ship)));
        }

        /** The character in front of a cell: a dash joins a horizontal ship, and a bracket runs along a vertical one. */
        String link(Coordinate cell, boolean ascii) {
            Ship ship = ships.get(cell);
            if (ship == null || (!ship.vertical() && cell.equals(ship.origin()))) {
                return " ";
            } else if (!ship.vertical()) {
                return "─";
            } else if (cell.equals(ship.origin())) {
                return ascii ? "/" : "╭";
            } else if (cell.equals(ship.end())) {
                return ascii ? "\\" : "╰";
            }
            return "│";
        }

        /** The symbol for the end of a ship that touches another. It is used when cells are too narrow for links. */
        Optional<String> end(Coordinate cell, Tile tile) {
            Ship ship = ships.get(cell);
            if (ship == null
                    || ship.length() == 1
                    || !touchesAnother(ship)
                    || (tile != Tile.SHIP && tile != Tile.WRECK)) {
                return Optional.empty();
            }
            String ends = tile == Tile.WRECK ? "[]" : ship.vertical() ? "▲▼" : "◄►";
            int end = List.of(ship.origin(), ship.end()).indexOf(cell);
            return end < 0 ? Optional.empty() : Optional.of(ends.substring(end, end + 1));
        }

        private boolean touchesAnother(Ship ship) {
            return ship.cells().stream()
                    .flatMap(cell -> Stream.of(Direction.values()).map(direction -> cell.step(direction, 1)))
                    .anyMatch(cell -> ships.containsKey(cell) && !ship.covers(cell));
        }
    }
}
