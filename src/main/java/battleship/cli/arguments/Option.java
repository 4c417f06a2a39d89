package battleship.cli.arguments;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Keyword;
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
    final Class<? super T> type;

    /** The values that have a word, which is read in any letter case and offered by completion. */
    final Map<String, T> words = new LinkedHashMap<>();

    private final @Nullable Function<String, T> reader;
    private @Nullable Setting<T> setting;

    private Option(List<String> names, String label, Class<? super T> type, @Nullable Function<String, T> reader) {
        this.names = names;
        this.label = label;
        this.type = type;
        this.reader = reader;
    }

    static Option<Boolean> flag(String... names) {
        return new Option<>(List.of(names), "", Boolean.class, null);
    }

    static <T> Option<T> of(String name, String label, Class<? super T> type, Function<String, T> reader) {
        return new Option<>(List.of(name), label, type, reader);
    }

    static <K extends Keyword> Option<K> choice(String name, String label, List<K> choices) {
        Option<K> option = new Option<>(List.of(name), label, Keyword.class, null);
        for (K choice : choices) {
            option.word(choice.keyword(), choice);
        }
        return option;
    }

    static <K extends Keyword> Option<K> choice(String name, String label, Setting<K> setting) {
        return choice(name, label, setting.choices()).giving(setting);
    }

    Option<T> word(String word, T value) {
        words.put(word, value);
        return this;
    }

    Option<T> without(String word) {
        words.remove(word);
        return this;
    }

    Option<T> giving(Setting<T> target) {
        setting = target;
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

    Settings applyTo(Settings settings, Arguments arguments) {
        T value = arguments.get(this).orElse(null);
        return setting == null || value == null ? settings : settings.given(setting, value);
    }
}
