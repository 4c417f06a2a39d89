package battleship.cli.arguments;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Toggle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One option of the command line. Its description is in the help's texts, under its name. */
public final class Option<T> {
    final List<String> names;
    final String label;

    /** Completion offers files for a path, and hosts for an address. */
    final Class<?> type;

    /** The values that have a word, which is read in any letter case and offered by completion. */
    final Map<String, T> words = new LinkedHashMap<>();

    private final @Nullable Function<String, T> reader;

    /** The setting that it gives a value to, if any. */
    final @Nullable Setting<?> setting;

    private Option(
            List<String> names,
            String label,
            Class<?> type,
            @Nullable Function<String, T> reader,
            @Nullable Setting<?> setting) {
        this.names = names;
        this.label = label;
        this.type = type;
        this.reader = reader;
        this.setting = setting;
    }

    static Option<Boolean> flag(String... names) {
        return new Option<>(List.of(names), "", Boolean.class, null, null);
    }

    static <T> Option<T> of(String name, String label, Class<T> type, Function<String, T> reader) {
        return new Option<>(List.of(name), label, type, reader, null);
    }

    /** A toggle's option is a flag, and any other setting's option takes one of its choices. */
    static Option<?> of(Setting<?> setting) {
        return setting.byDefault() instanceof Toggle
                ? new Option<Boolean>(List.of(setting.option()), "", Boolean.class, null, setting)
                : choice(setting);
    }

    static <T> Option<T> choice(Setting<T> setting) {
        Option<T> option = typed(setting, null);
        setting.choices().forEach(choice -> option.word(setting.write(choice), choice));
        return option;
    }

    static <T> Option<T> typed(Setting<T> setting, @Nullable Function<String, T> reader) {
        return new Option<>(List.of(setting.option()), setting.label(), Object.class, reader, setting);
    }

    Option<T> word(String word, T value) {
        words.put(word, value);
        return this;
    }

    Option<T> without(String word) {
        words.remove(word);
        return this;
    }

    Option<T> respelling(String word, String other) {
        Map<String, T> before = new LinkedHashMap<>(words);
        words.clear();
        before.forEach((each, value) -> words.put(each.equals(word) ? other : each, value));
        return this;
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
