package battleship.text.parse;

import battleship.flow.intent.Intent;
import battleship.game.Coordinate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the answers that are made of cells, from text that {@link Vocabulary#fold} has prepared. */
record CellParser(Vocabulary vocabulary) {

    private static final Pattern CELL =
            Pattern.compile("(?:\\( ?)?(?:([a-z]) ?[,-]? ?([0-9]+)|([0-9]+) ?[,-]? ?([a-z])(?![a-z]))(?: ?\\))?[ ,;]*");
    private static final Pattern LINK = Pattern.compile("^(?:-+>?|\\.\\.+|[–—−→…/:>]) ?");
    private static final Pattern ROW = Pattern.compile("[+-]?[0-9]+");
    private static final Pattern COLUMN = Pattern.compile("[a-z]");
    private static final int HUGE = 1_000_000;

    Intent directionOrPlace(String text) {
        return vocabulary
                .direction(text)
                .<Intent>map(Intent.ChooseDirection::new)
                .orElseGet(() -> place(text));
    }

    /** A cell, alone or followed by a direction or by the ship's other end. */
    Intent place(String text) {
        String place = vocabulary.withoutFrom(text);
        Matcher first = CELL.matcher(place);
        if (!first.lookingAt()) {
            return Intent.Unparsed.UNREADABLE;
        }
        Coordinate start = coordinate(first);
        if (first.end() == place.length()) {
            return new Intent.Place(start, null);
        }
        String rest = LINK.matcher(place.substring(first.end())).replaceFirst("");
        return vocabulary
                .direction(rest)
                .<Intent>map(direction -> new Intent.Place(start, direction))
                .or(() -> cell(rest)
                        .or(() -> cell(vocabulary.withoutTo(rest)))
                        .map(end -> Intent.Place.between(start, end)))
                .orElse(Intent.Unparsed.UNREADABLE);
    }

    static Intent volley(String text) {
        List<Coordinate> cells = new ArrayList<>();
        Matcher cell = CELL.matcher(text);
        for (int from = 0; from < text.length(); from = cell.end()) {
            if (!cell.region(from, text.length()).lookingAt()) {
                return Intent.Unparsed.UNREADABLE;
            }
            cells.add(coordinate(cell));
        }
        return cells.isEmpty() ? Intent.Unparsed.UNREADABLE : new Intent.Fire(cells);
    }

    static Intent look(String text) {
        if (ROW.matcher(text).matches()) {
            return new Intent.Look(null, number(text) - 1);
        }
        if (COLUMN.matcher(text).matches()) {
            return new Intent.Look(text.charAt(0) - 'a', null);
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

    /** A huge number is still a number: it is capped, to be refused as out of range. */
    static int number(String digits) {
        int value = 0;
        for (int i = Character.isDigit(digits.charAt(0)) ? 0 : 1; i < digits.length(); i++) {
            value = Math.min(HUGE, value * 10 + digits.charAt(i) - '0');
        }
        return digits.startsWith("-") ? -value : value;
    }
}
