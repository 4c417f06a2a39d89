package battleship.text;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Session;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.game.Direction;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a typed line as the answer to a prompt. */
public final class AnswerParser {
    private static final Pattern SIZE = Pattern.compile("([+-]?[0-9]+)(?:(?: ?[x×*/,;] ?| )([+-]?[0-9]+))?");

    private static final Pattern WORD_AND_TEXT = Pattern.compile(
            "[\\s\\p{Z}]*+([\\p{L}\\p{M}]++)(?:[\\s\\p{Z}]*+:|[\\s\\p{Z}])[\\s\\p{Z}]*+(.+)", Pattern.DOTALL);

    private static final Set<Command> NEVER_A_NAME = EnumSet.of(Command.BACK, Command.HELP, Command.QUIT);
    private static final Set<Question.Form> OF_CELLS =
            EnumSet.of(Question.Form.PLACE, Question.Form.DIRECTION, Question.Form.CELLS);

    private final Vocabulary vocabulary;
    private final CellParser cells;
    private final Prompt prompt;
    private final Question.Form form;
    private final Translations texts;
    private final int columns;
    private final int rows;

    /** The ocean is the size of the board on screen, or null if no board is shown. */
    AnswerParser(Prompt prompt, Language language, @Nullable Size ocean) {
        this.vocabulary = Vocabulary.of(language);
        this.cells = new CellParser(vocabulary);
        this.prompt = prompt;
        this.form = prompt.question().form();
        this.texts = Translations.of(language);
        this.columns = ocean == null ? 0 : ocean.width();
        this.rows = ocean == null ? 0 : ocean.height();
    }

    /** Loads the language's words ahead of time, so that the first answer is not delayed. Any thread may call it. */
    public static void preload(Language language) {
        Vocabulary.of(language);
    }

    public static Intent read(String line, Scene scene) {
        // A lone space turns a lifted ship, as in the full screen. Anywhere else it counts as an empty line.
        if (line.equals(" ")
                && scene.view() instanceof View.Placement placement
                && placement.lifted() != null
                && scene.prompt().commands().contains(Command.ROTATE)) {
            return Command.ROTATE;
        }
        Size ocean = scene.view() instanceof View.WithBoards view
                ? view.boards().rules().size()
                : null;
        return new AnswerParser(scene.prompt(), scene.language(), ocean).read(line);
    }

    /** The words that Tab can complete: the scene's commands, and the directions while a ship is being placed. */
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

    /** Reads an ocean's size, such as "12x8", or "10" for a square. It is written the same in every language. */
    public static Intent size(String text) {
        Matcher size = SIZE.matcher(Vocabulary.tidy(text));
        if (!size.matches()) {
            return Intent.Unparsed.UNREADABLE;
        }
        return new Intent.Dimensions(
                CellParser.number(size.group(1)), CellParser.number(size.group(size.group(2) == null ? 1 : 2)));
    }

    Intent read(String line) {
        String typed = Vocabulary.tidy(line);
        if (typed.isEmpty()) {
            return Command.ENTER;
        }
        String text = Vocabulary.fold(typed);
        if (form == Question.Form.NAME) {
            Command command = vocabulary.command(text).orElse(null);
            return command != null && NEVER_A_NAME.contains(command) ? command : new Intent.Name(line);
        }
        Optional<Intent> sayOrName = commandOnText(line);
        if (sayOrName.isPresent()) {
            return sayOrName.get();
        }
        boolean lacksShift = Diagnosis.hasHalfShiftedRow(typed)
                || (form == Question.Form.MENU && Diagnosis.isUnshiftedNumber(typed));
        Intent intent = lacksShift ? Intent.Unparsed.UNREADABLE : interpret(text);
        if (intent instanceof Intent.Fire || intent instanceof Intent.Place) {
            return Diagnosis.markOrDigit(typed, rows).orElse(intent);
        }
        return intent == Intent.Unparsed.UNREADABLE
                ? new Diagnosis(vocabulary, form, other -> isAccepted(interpret(Vocabulary.fold(other)))).explain(typed)
                : intent;
    }

    /** Reads "say TEXT" and "name TEXT" in a hosted game. The text keeps its capitals and accents. */
    private Optional<Intent> commandOnText(String line) {
        Matcher parts = WORD_AND_TEXT.matcher(line);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Command verb = vocabulary.command(Vocabulary.fold(parts.group(1))).orElse(null);
        String words = parts.group(2);
        boolean hosted = prompt.commands().contains(Command.SAY);
        if (!hosted || (verb != Command.SAY && verb != Command.NAME)) {
            return Optional.empty();
        } else if (verb == Command.SAY) {
            return Optional.of(new Intent.Say(words));
        } else if (prompt.question() == Question.JOIN) {
            return Optional.of(new Intent.Rename(Session.GUEST, words));
        }
        return Optional.of(prompt.commands().contains(verb) ? new Intent.Name(words) : verb);
    }

    private Intent interpret(String text) {
        // Where only a direction is asked, "n" is north and "r" is right.
        if (form == Question.Form.DIRECTION && vocabulary.direction(text).isPresent()) {
            return cells.directionOrPlace(text);
        }
        Intent intent = command(text).or(() -> commandOnCells(text)).orElseGet(() -> answer(text));
        return intent instanceof Command command && entryWinsOver(command, text)
                ? entryNamed(text).orElse(intent)
                : intent;
    }

    /**
     * Whether a menu entry with this name wins over the command. For example, "first" is both an option and a command
     * of the review. A single letter wins only as an option's value, so that a stray "o" cannot choose "oublier mes
     * choix".
     */
    private boolean entryWinsOver(Command command, String text) {
        return !prompt.commands().contains(command)
                && !Command.QUERIES.contains(command)
                && (text.length() > 1 || prompt.question() == Question.OPTION_VALUE);
    }

    private Optional<Intent> command(String text) {
        if (text.equals("q")) {
            boolean isColumn = OF_CELLS.contains(form) && columns > 'q' - 'a';
            return Optional.of(isColumn ? new Intent.Unclear(Intent.Unclear.Cause.QUIT_OR_COLUMN, text) : Command.QUIT);
        }
        if (text.equals("r")
                && (form == Question.Form.PLACE || prompt.commands().contains(Command.ROTATE))) {
            return Optional.of(Command.ROTATE);
        }
        return vocabulary.command(text).map(Intent.class::cast);
    }

    private Optional<Intent> commandOnCells(String text) {
        String[] parts = text.split(" ", 2);
        Command verb = parts.length == 2 ? vocabulary.command(parts[0]).orElse(null) : null;
        if (verb != null
                && Command.ON_A_GAME.contains(verb)
                && prompt.commands().contains(Command.DELETE)
                && CellParser.NUMBER.matcher(parts[1]).matches()) {
            return Optional.of(new Intent.OnGame(verb, CellParser.number(parts[1])));
        }
        if (verb == Command.LOOK) {
            // The French word for "look" is also the first word of two entries of the player menu.
            Intent look = CellParser.look(parts[1]);
            return look instanceof Intent.Look
                    ? Optional.of(look)
                    : entryNamed(text).or(() -> Optional.of(look));
        }
        if (verb == Command.MISTAKE && CellParser.NUMBER.matcher(parts[1]).matches()) {
            return Optional.of(new Intent.Retry(CellParser.number(parts[1]), null));
        }
        if (verb == Command.MOVE) {
            // The ship may be named as the game prints it, by both its ends.
            return Optional.of(
                    cells.place(parts[1]) instanceof Intent.Place place
                                    && (place.direction() == null || place.end() != null)
                            ? new Intent.Lift(place.start())
                            : Command.MOVE);
        }
        return Optional.empty();
    }

    private Intent answer(String text) {
        return switch (form) {
            case MENU, COUNT, MOVE ->
                CellParser.NUMBER.matcher(text).matches()
                        ? new Intent.Numeral(CellParser.number(text))
                        : entryNamed(text).orElse(Intent.Unparsed.UNREADABLE);
            case SIZE -> size(text);
            case PLACE -> cells.place(text);
            case DIRECTION -> cells.directionOrPlace(text);
            case CELLS -> CellParser.volley(text);
            case YES_NO ->
                prompt.question() == Question.CONFIRM_PLACE ? cells.directionOrPlace(text) : Intent.Unparsed.UNREADABLE;
            case NAME, COMMAND, ENTER -> Intent.Unparsed.UNREADABLE;
        };
    }

    /** Finds the menu entry that has this name, or else the only entry whose name starts with this text. */
    private Optional<Intent> entryNamed(String text) {
        List<Choice> found = entriesWith(name -> Vocabulary.fold(name).equals(text));
        if (found.isEmpty()) {
            found = entriesWith(name -> vocabulary.startsName(text, name));
        }
        if (found.size() > 1) {
            String names = texts.name(found.stream().map(Choice::subject).toList());
            return Optional.of(new Intent.Unclear(Intent.Unclear.Cause.SEVERAL_ENTRIES, names));
        }
        return found.stream().findFirst().map(Choice::numeral);
    }

    private List<Choice> entriesWith(Predicate<String> name) {
        return prompt.choices().stream()
                .filter(choice ->
                        new PromptText(texts).names(choice.subject()).stream().anyMatch(name))
                .toList();
    }

    /** Whether this prompt would accept the intent. Only such corrections are suggested. */
    private boolean isAccepted(Intent intent) {
        if (intent == Command.YES || intent == Command.NO) {
            return form == Question.Form.YES_NO;
        } else if (intent instanceof Command command) {
            return prompt.commands().contains(command) || (columns > 0 && Command.QUERIES.contains(command));
        } else if (intent instanceof Intent.Lift) {
            return prompt.commands().contains(Command.MOVE);
        } else if (intent instanceof Intent.Place || intent instanceof Intent.ChooseDirection) {
            return form != Question.Form.YES_NO;
        }
        return !(intent instanceof Intent.Unparsed || intent instanceof Intent.Unclear);
    }
}
