package battleship.cli;

import battleship.game.Keyword;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.ITypeConverter;

/** The words that an option takes, in any letter case: both its converter and its completions. */
abstract class WordConverter<T> implements ITypeConverter<T>, Iterable<String> {
    private final Map<String, T> meanings = new LinkedHashMap<>();

    final void add(String word, T meaning) {
        meanings.put(word, meaning);
    }

    final boolean isChoice(String word) {
        return meanings.containsKey(word.toLowerCase(Locale.ROOT));
    }

    @Override
    public T convert(String word) {
        T meaning = meanings.get(word.toLowerCase(Locale.ROOT));
        if (meaning == null) {
            throw new InvalidValue("usage.choice", List.copyOf(meanings.keySet()));
        }
        return meaning;
    }

    @Override
    public Iterator<String> iterator() {
        return meanings.keySet().iterator();
    }

    /** Constants that are chosen by their keywords. */
    abstract static class OfKeywords<K extends Keyword> extends WordConverter<K> {
        OfKeywords(K[] constants) {
            for (K constant : constants) {
                add(constant.keyword(), constant);
            }
        }
    }
}
