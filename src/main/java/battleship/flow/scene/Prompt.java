package battleship.flow.scene;

import battleship.flow.Command;
import battleship.flow.Intent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question and all the ways to answer it.
 *
 * @param arguments the values that the question's text and its help mention
 * @param choices the entries of its menu
 * @param commands the commands that work now, most useful first
 * @param buttons the answers and commands that get a button
 * @param preferred the button or entry to highlight, or null if the answer is a place on an ocean
 */
public record Prompt(
        Question question,
        List<Object> arguments,
        List<Choice> choices,
        List<Command> commands,
        List<Command> buttons,
        @Nullable Intent preferred) {
    public static Prompt of(Question question, Object... arguments) {
        List<Command> always = List.of(Command.HELP, Command.QUIT);
        return new Prompt(question, List.of(arguments), List.of(), always, always, null);
    }

    public Message asked() {
        return new Message("ask." + question.name(), Notice.Role.QUESTION, arguments);
    }

    public Prompt listing(List<Choice> entries) {
        return new Prompt(question, arguments, entries, commands, buttons, preferred);
    }

    public Prompt listingAll(List<?> subjects) {
        return listing(Choice.numbered(subjects));
    }

    /** Adds commands, each with its button, in front of the others. */
    public Prompt offering(Command... more) {
        return accepting(more).showing(more);
    }

    /** Adds commands that have no button. */
    public Prompt accepting(Command... more) {
        return new Prompt(question, arguments, choices, join(more, commands), buttons, preferred);
    }

    public Prompt acceptingLast(Command last) {
        return new Prompt(
                question,
                arguments,
                choices,
                join(commands.toArray(Command[]::new), List.of(last)),
                buttons,
                preferred);
    }

    /** The entry that a typed number or a highlight stands for, if any. */
    public Optional<Choice> choiceOf(@Nullable Object numeral) {
        return choices.stream()
                .filter(choice -> choice.numeral().equals(numeral))
                .findFirst();
    }

    /** Adds buttons in front of the others. */
    public Prompt showing(Command... more) {
        return new Prompt(question, arguments, choices, commands, join(more, buttons), preferred);
    }

    public Prompt without(Command command) {
        return new Prompt(
                question,
                arguments,
                choices,
                commands.stream().filter(other -> other != command).toList(),
                buttons.stream().filter(other -> other != command).toList(),
                preferred);
    }

    public Prompt showingOnly(Command... few) {
        return new Prompt(question, arguments, choices, commands, List.of(few), preferred);
    }

    /** Adds the buttons that answer the question, and prefers the first. */
    public Prompt answeredBy(Command... answers) {
        return showing(answers).preferring(answers[0]);
    }

    public Prompt preferring(Intent answer) {
        return new Prompt(question, arguments, choices, commands, buttons, answer);
    }

    /** A button can be visible but disabled, as Start is while ships are missing. */
    public boolean isAvailable(Command button) {
        return commands.contains(button) || button == Command.ENTER || button == Command.YES || button == Command.NO;
    }

    private static List<Command> join(Command[] first, List<Command> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
