package battleship.text.parse;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Language;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.text.Translations;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a typed line as the answer to a prompt. */
public final class AnswerParser {

    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]+");
    private static final Pattern SIZE = Pattern.compile("([+-]?[0-9]+)(?:(?: ?[x×*/,;] ?| )([+-]?[0-9]+))?");
    private static final Pattern CELL =
            Pattern.compile("(?:\\( ?)?(?:([a-z]) ?[,-]? ?([0-9]+)|([0-9]+) ?[,-]? ?([a-z])(?![a-z]))(?: ?\\))?[ ,;]*");
    private static final Set<Command> NEVER_A_NAME = EnumSet.of(Command.BACK, Command.HELP, Command.QUIT);
    private static final int HUGE = 1_000_000;

    private final Vocabulary vocabulary;

    private AnswerParser(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    public static Intent read(String line, Scene scene) {
        return read(line, scene.question().form(), scene.language());
    }

    public static Intent read(String line, Question.Form form, Language language) {
        String text = Vocabulary.tidy(line);
        if (text.isEmpty()) {
            return Command.ENTER;
        }
        Vocabulary vocabulary = Vocabulary.of(language);
        Command command = vocabulary.command(text).orElse(null);
        if (form == Question.Form.NAME) {
            return command != null && NEVER_A_NAME.contains(command) ? command : new Intent.Name(line);
        }
        return command != null ? command : new AnswerParser(vocabulary).interpret(text, form);
    }

    /** The words worth completing at a scene. */
    public static List<String> completions(Scene scene) {
        Translations texts = Translations.of(scene.language());
        List<String> all = new ArrayList<>();
        scene.prompt().commands().forEach(command -> all.add(texts.name(command)));
        Question.Form form = scene.question().form();
        if (form == Question.Form.PLACE || form == Question.Form.DIRECTION) {
            for (Direction direction : Direction.values()) {
                all.add(texts.spellings("direction." + direction.name()).get(0));
            }
        }
        return all;
    }

    private Intent interpret(String text, Question.Form form) {
        String[] parts = text.split(" ", 2);
        if (parts.length == 2 && vocabulary.isLookWord(parts[0])) {
            return look(parts[1]);
        }
        return switch (form) {
            case MENU, COUNT, MOVE ->
                NUMBER.matcher(text).matches() ? new Intent.Numeral(number(text)) : Intent.Noise.UNREADABLE;
            case SIZE -> size(text);
            case PLACE -> place(text);
            case DIRECTION ->
                vocabulary.direction(text).<Intent>map(Intent.Point::new).orElseGet(() -> place(text));
            case CELLS -> cells(text);
            case YES_NO, NAME, ENTER -> Intent.Noise.UNREADABLE;
        };
    }

    /** Reads the sides of an ocean, which are written the same in every language. */
    public static Intent size(String text) {
        Matcher size = SIZE.matcher(Vocabulary.tidy(text));
        if (!size.matches()) {
            return Intent.Noise.UNREADABLE;
        }
        return new Intent.Dimensions(number(size.group(1)), number(size.group(size.group(2) == null ? 1 : 2)));
    }

    private Intent place(String text) {
        Matcher cell = CELL.matcher(text);
        if (!cell.lookingAt()) {
            return Intent.Noise.UNREADABLE;
        }
        String rest = text.substring(cell.end());
        Direction direction = vocabulary.direction(rest).orElse(null);
        return direction == null && !rest.isEmpty()
                ? Intent.Noise.UNREADABLE
                : new Intent.Place(coordinate(cell), direction);
    }

    private static Intent cells(String text) {
        List<Coordinate> cells = new ArrayList<>();
        Matcher cell = CELL.matcher(text);
        for (int from = 0; from < text.length(); from = cell.end()) {
            if (!cell.region(from, text.length()).lookingAt()) {
                return Intent.Noise.UNREADABLE;
            }
            cells.add(coordinate(cell));
        }
        return new Intent.Fire(cells);
    }

    private static Intent look(String text) {
        Matcher cell = CELL.matcher(text);
        if (cell.matches()) {
            return new Intent.Look(coordinate(cell).column(), coordinate(cell).row());
        }
        if (NUMBER.matcher(text).matches()) {
            return new Intent.Look(null, number(text) - 1);
        }
        boolean letter = text.length() == 1 && text.charAt(0) >= 'a' && text.charAt(0) <= 'z';
        return letter ? new Intent.Look(text.charAt(0) - 'a', null) : Intent.Noise.UNREADABLE;
    }

    private static Coordinate coordinate(Matcher cell) {
        boolean letterFirst = cell.group(1) != null;
        return new Coordinate(
                cell.group(letterFirst ? 1 : 4).charAt(0) - 'a', number(cell.group(letterFirst ? 2 : 3)) - 1);
    }

    /** A huge number is still a number: it is capped, to be refused as out of range. */
    private static int number(String digits) {
        int value = 0;
        for (int i = Character.isDigit(digits.charAt(0)) ? 0 : 1; i < digits.length(); i++) {
            value = Math.min(HUGE, value * 10 + digits.charAt(i) - '0');
        }
        return digits.startsWith("-") ? -value : value;
    }
}
