package battleship.screen.widget;

import battleship.flow.Intent;
import battleship.loop.Event;
import battleship.terminal.Input;
import battleship.text.TerminalText;
import battleship.text.Translations;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table of key bindings. The same table runs a key's action and supplies the footer and the help, so they cannot list a
 * key that is not bound.
 *
 * <pre>{@code keys.answer("step", Command.PREVIOUS, Input.Key.LEFT).answer("step", Command.NEXT, Input.Key.RIGHT);}</pre>
 *
 * <p>A binding's help is the name of a text in keys.properties, where {@code {0}} stands for its keys. Bindings with
 * the same help are listed together. The first binding of a key wins, and the most useful ones should come first.
 */
public final class Keys {
    public static final Input SPACE = new Input.Text(" ");

    /** Use this as the help of a binding that the footer and the help should not list. */
    public static final String UNLISTED = "";

    private static final Input ANY_TEXT = new Input.Text("");
    private static final List<Input.Key> ARROWS =
            List.of(Input.Key.UP, Input.Key.DOWN, Input.Key.LEFT, Input.Key.RIGHT);
    private static final Set<Input> LEFT_TO_HELP =
            Set.of(Input.Key.HOME, Input.Key.END, Input.Key.PAGE_UP, Input.Key.PAGE_DOWN);
    private static final int MOST_IN_FOOTER = 4;
    private static final String SEPARATOR = " · ";

    private final Map<Input, Binding> bindings = new LinkedHashMap<>();
    private boolean listsMore = true;

    /** What a key does. It returns the answer to the question, or null if it only changed the page. */
    public interface Action {
        @Nullable
        Intent run(Event.Pressed press);
    }

    private record Binding(String help, Action action) {}

    public Keys on(String help, Action action, Input... keys) {
        for (Input key : keys) {
            bindings.putIfAbsent(key, new Binding(listsMore ? help : UNLISTED, action));
        }
        return this;
    }

    public Keys answer(String help, @Nullable Intent answer, Input... keys) {
        return answer == null ? this : on(help, press -> answer, keys);
    }

    public Keys run(String help, Runnable change, Input... keys) {
        Action action = press -> {
            change.run();
            return null;
        };
        return on(help, action, keys);
    }

    /** Binds all typed text, and the keys that correct it. */
    public Keys typeInto(String help, InputLine line) {
        Action action = press -> {
            line.edit(press.input());
            return null;
        };
        return on(help, action, ANY_TEXT)
                .on(UNLISTED, action, SPACE, Input.Key.BACKSPACE, Input.Key.ERASE_WORD, Input.Key.ERASE_LINE);
    }

    /** The bindings that follow still work, but are not listed. */
    public void listNoMore() {
        listsMore = false;
    }

    public boolean binds(Input key) {
        return bindings.containsKey(key);
    }

    public @Nullable Intent press(Event.Pressed press) {
        Input input = press.input();
        Binding binding = bindings.get(input instanceof Input.Text && !input.equals(SPACE) ? ANY_TEXT : input);
        return binding == null ? null : binding.action().run(press);
    }

    /** The keys of each help text, in the order of binding. */
    private Map<String, List<Input>> listed() {
        Map<String, List<Input>> listed = new LinkedHashMap<>();
        bindings.forEach((key, binding) -> listed.computeIfAbsent(binding.help(), help -> new ArrayList<>())
                .add(key));
        listed.remove(UNLISTED);
        return listed;
    }

    /** One phrase for each help text, such as "Esc: menu". */
    public List<String> help(Frame frame) {
        return listed().entrySet().stream().map(entry -> phrase(frame, entry)).toList();
    }

    /** The first phrases that fit in that many columns, followed by F1, which shows the rest. */
    public String footer(Frame frame, int columns) {
        String last = phrase(frame, Map.entry("help", List.of(Input.Key.HELP)));
        List<String> phrases = new ArrayList<>();
        for (Map.Entry<String, List<Input>> entry : listed().entrySet()) {
            if (phrases.size() < MOST_IN_FOOTER && !LEFT_TO_HELP.containsAll(entry.getValue())) {
                phrases.add(phrase(frame, entry) + SEPARATOR);
            }
        }
        while (!phrases.isEmpty() && TerminalText.width(String.join("", phrases) + last) > columns) {
            phrases.remove(phrases.size() - 1);
        }
        return TerminalText.width(last) > columns ? "" : String.join("", phrases) + last;
    }

    private static String phrase(Frame frame, Map.Entry<String, List<Input>> entry) {
        List<Input> keys = entry.getValue();
        Translations texts = frame.texts();
        StringBuilder arrows = new StringBuilder();
        for (Input arrow : ARROWS) {
            arrows.append(keys.contains(arrow) ? texts.name(arrow) : "");
        }
        List<String> names = new ArrayList<>();
        if (!arrows.isEmpty()) {
            names.add(keys.containsAll(ARROWS) ? texts.say("key.arrows") : arrows.toString());
        }
        for (Input key : keys) {
            if (!ARROWS.contains(key) && !key.equals(ANY_TEXT)) {
                names.add(key.equals(SPACE) ? texts.say("key.space") : texts.name(key));
            }
        }
        return frame.advice("keys." + entry.getKey(), names);
    }
}
