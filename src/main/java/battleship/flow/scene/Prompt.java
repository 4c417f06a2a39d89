package battleship.flow.scene;

import battleship.flow.intent.Command;
import java.util.ArrayList;
import java.util.List;

/**
 * A question and the ways of answering it.
 *
 * @param facts what its sentence mentions, such as a seat or a ship type
 * @param menu the entries to number from 1
 * @param commands the words that work now, most useful first
 */
public record Prompt(Question question, List<Object> facts, List<Enum<?>> menu, List<Command> commands) {
    public static Prompt of(Question question, Object... facts) {
        return new Prompt(question, List.of(facts), List.of(), List.of(Command.HELP, Command.QUIT));
    }

    public Prompt listing(Enum<?>[] entries) {
        return new Prompt(question, facts, List.of(entries), commands);
    }

    public Prompt offering(Command... more) {
        List<Command> all = new ArrayList<>(List.of(more));
        all.addAll(commands);
        return new Prompt(question, facts, menu, List.copyOf(all));
    }
}
