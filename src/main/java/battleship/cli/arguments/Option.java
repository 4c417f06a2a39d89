package battleship.cli.arguments;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Toggle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a command line can give: a flag such as {@code --plain}, an option with a value such as {@code --port
 * 7000}, or a positional argument such as a file. Its description is in {@code help.properties}, under its name.
 */
public final class Option<T> {
    /** Empty for a positional argument. */
    final List<String> names;

    /** What stands for the value in the help, such as {@code FILE}. Empty for a flag. */
    final String label;

    /** The values that can be given as a word. The word may be in any letter case, and completion offers it. */
    final Map<String, T> words = new LinkedHashMap<>();

    /** Reads a value that is not one of the words. Null if only the words are allowed. */
    private final @Nullable Function<String, T> reader;

    /** The setting that this option gives a value to, if any. */
    final @Nullable Setting<?> setting;

    private Option(
            List<String> names, String label, @Nullable Function<String, T> reader, @Nullable Setting<?> setting) {
        this.names = names;
        this.label = label;
        this.reader = reader;
        this.setting = setting;
    }

    static Option<Boolean> flag(String... names) {
        return new Option<>(List.of(names), "", null, null);
    }

    static <T> Option<T> positional(String label, Function<String, T> reader) {
        return new Option<>(List.of(), label, reader, null);
    }

    static <T> Option<T> of(String name, String label, Function<String, T> reader) {
        return new Option<>(List.of(name), label, reader, null);
    }

    /** A toggle's option is a flag, and any other setting's option takes one of its choices. */
    static Option<?> of(Setting<?> setting) {
        return setting.byDefault() instanceof Toggle
                ? new Option<Boolean>(List.of(setting.option()), "", null, setting)
                : choice(setting);
    }

    static <T> Option<T> choice(Setting<T> setting) {
        Option<T> option = typed(setting, null);
        setting.choices().forEach(choice -> option.word(setting.write(choice), choice));
        return option;
    }

    /** The option of a setting whose value is typed freely, such as a size. */
    static <T> Option<T> typed(Setting<T> setting, @Nullable Function<String, T> reader) {
        return new Option<>(List.of(setting.option()), setting.label(), reader, setting);
    }

    Option<T> word(String word, T value) {
        words.put(word, value);
        return this;
    }

    Option<T> without(String word) {
        words.remove(word);
        return this;
    }

    /** Replaces one word by another, which keeps its place in the list. */
    Option<T> renaming(String word, String replacement) {
        Map<String, T> before = new LinkedHashMap<>(words);
        words.clear();
        before.forEach((each, value) -> words.put(each.equals(word) ? replacement : each, value));
        return this;
    }

    String name() {
        return isPositional() ? label : names.get(0);
    }

    boolean isFlag() {
        return label.isEmpty();
    }

    boolean isPositional() {
        return names.isEmpty();
    }

    /** A remembered toggle needs both forms, such as {@code --bell} and {@code --no-bell}, to be overridden either way. */
    boolean isNegatable() {
        return isFlag() && setting != null && setting.isRemembered();
    }

    T read(String text) {
        T value = words.get(text.toLowerCase(Locale.ROOT));
        if (value != null) {
            return value;
        }
        if (reader == null) {
            throw new InvalidValue("usage.choice", List.copyOf(words.keySet()));
        }
        return reader.apply(text);
    }
}
