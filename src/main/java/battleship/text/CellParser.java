package battleship.text;

import battleship.flow.Intent;
import battleship.game.Coordinate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads answers that name cells. The text must have gone through {@link Vocabulary#fold} first. */
record CellParser(Vocabulary vocabulary) {
    static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]+");

    /** Spaces, punctuation and arrows, which may stand around a cell or between its letter and its number. */
    private static final String MARK = "[ \\p{P}\\p{Sm}\\p{Sk}]";

    private static final Pattern CELL =
            Pattern.compile("_*+(?:([a-z])_*+([0-9]+)|([0-9]+)_*+([a-z])(?![a-z]))(?<after>_*+)".replace("_", MARK));
    private static final Pattern LAST_MARKS = Pattern.compile("(?<!_)_++$".replace("_", MARK));
    private static final Pattern TWO_NUMBERS = Pattern.compile("_*+[0-9]++_*+x?_*+[0-9]".replace("_", MARK));
    private static final Pattern RANGE = Pattern.compile("[\\p{Pd}−→…:>~]|\\.\\.");
    private static final Pattern COLUMN = Pattern.compile("_*+([a-z])_*+".replace("_", MARK));
    private static final int HUGE = 1_000_000;

    Intent directionOrPlace(String text) {
        return vocabulary
                .direction(text)
                .<Intent>map(Intent.ChooseDirection::new)
                .orElseGet(() -> place(text));
    }

    /** Reads a ship's place: a cell, which may be followed by a direction or by the ship's other end. */
    Intent place(String text) {
        String place = vocabulary.without("word.from", text);
        Matcher first = CELL.matcher(place);
        if (!first.lookingAt()) {
            return Intent.Unparsed.UNREADABLE;
        }
        Coordinate start = coordinate(first);
        if (first.end() == place.length()) {
            return new Intent.Place(start, null);
        }
        String rest = LAST_MARKS.matcher(place.substring(first.end())).replaceFirst("");
        return vocabulary
                .direction(rest)
                .<Intent>map(direction -> new Intent.Place(start, direction))
                .or(() -> cell(rest)
                        .or(() -> cell(vocabulary.without("word.to", rest)))
                        .map(end -> Intent.Place.between(start, end)))
                .orElse(Intent.Unparsed.UNREADABLE);
    }

    static Intent volley(String text) {
        List<Coordinate> cells = new ArrayList<>();
        Matcher cell = CELL.matcher(text);
        boolean linked = false;
        for (int from = 0; from < text.length(); from = cell.end()) {
            if (!cell.region(from, text.length()).lookingAt()) {
                return Intent.Unparsed.UNREADABLE;
            }
            Coordinate next = coordinate(cell);
            if (linked && haveCellsBetween(cells.get(cells.size() - 1), next)) {
                return new Intent.Unclear(Intent.Unclear.Cause.RANGE_OR_ENDS, cells.get(cells.size() - 1) + "-" + next);
            }
            cells.add(next);
            linked = RANGE.matcher(cell.group("after")).find();
        }
        return cells.isEmpty() ? Intent.Unparsed.UNREADABLE : new Intent.Fire(cells);
    }

    /** If there are cells between the two, an answer such as "a1-c1" is ambiguous: it may mean two shots or three. */
    private static boolean haveCellsBetween(Coordinate one, Coordinate other) {
        int columns = Math.abs(one.column() - other.column());
        int rows = Math.abs(one.row() - other.row());
        return Math.min(columns, rows) == 0 && Math.max(columns, rows) > 1;
    }

    static boolean startsWithTwoNumbers(String text) {
        return TWO_NUMBERS.matcher(text).lookingAt();
    }

    static Intent look(String text) {
        if (NUMBER.matcher(text).matches()) {
            return new Intent.Look(null, number(text) - 1);
        }
        Matcher column = COLUMN.matcher(text);
        if (column.matches()) {
            return new Intent.Look(column.group(1).charAt(0) - 'a', null);
        }
        return cell(text)
                .<Intent>map(cell -> new Intent.Look(cell.column(), cell.row()))
                .orElse(Intent.Unparsed.UNREADABLE);
    }

    static Optional<Coordinate> cell(String text) {
        Matcher cell = CELL.matcher(text);
        return cell.matches() ? Optional.of(coordinate(cell)) : Optional.empty();
    }

    private static Coordinate coordinate(Matcher cell) {
        boolean letterFirst = cell.group(1) != null;
        return new Coordinate(
                cell.group(letterFirst ? 1 : 4).charAt(0) - 'a', number(cell.group(letterFirst ? 2 : 3)) - 1);
    }

    /** Caps a huge number, so that it is refused as out of range and not as unreadable. */
    static int number(String digits) {
        return (int) Math.max(-HUGE, Math.min(HUGE, Double.parseDouble(digits)));
    }
}
