package battleship.text;

import battleship.flow.Command;
import battleship.flow.settings.Language;
import battleship.game.Direction;
import java.text.Normalizer;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;

/** The words that may be typed in one language. */
final class Vocabulary {
    /** White space, including the ASCII separators, next line, zero-width space and the byte order mark. */
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\x1C-\\x1F\\x85\\u200B\\uFEFF]+");

    private static final Pattern FULL_WIDTH = Pattern.compile("[\\uFF01-\\uFF5E]");
    private static final Pattern ACCENT = Pattern.compile("\\p{Mn}");

    /** Matches text that {@link #fold} would not change. Such text skips the normalizer, which is slow to load. */
    private static final Pattern FOLDED = Pattern.compile("[a-z?]*+(?: [a-z]++){0,2}");

    private static final int LONG_WORD = 7;
    private static final int SHORTEST_STEM = 3;
    private static final Map<Language, Vocabulary> LOADED = new EnumMap<>(Language.class);

    private final Map<String, Command> commands = new HashMap<>();
    private final Translations own;
    private final List<Translations> understood;

    /** The words that are understood in every language. They are in a nested class so that they load on first use. */
    private static final class Shared {
        static final Map<String, Command> COMMANDS = new HashMap<>();
        static final Map<String, Direction> DIRECTIONS = new HashMap<>();

        static {
            learn(COMMANDS, Translations.of(Language.FR), "word.YES", Command.YES);
            for (Language any : Language.values()) {
                learn(COMMANDS, Translations.of(any), "word.AUTO", Command.AUTO);
                for (Direction direction : Direction.values()) {
                    learn(DIRECTIONS, Translations.of(any), "direction." + direction.name(), direction);
                }
            }
        }
    }

    private Vocabulary(Language language) {
        own = Translations.of(language);
        understood = List.of(own, Translations.of(Language.EN));
        for (Command command : Command.values()) {
            if (command != Command.ENTER) {
                // Other languages do not accept the English yes and no, because "no" is a way to agree in Polish.
                if (command != Command.YES && command != Command.NO) {
                    learn(commands, Translations.of(Language.EN), "word." + command.name(), command);
                }
                learn(commands, own, "word." + command.name(), command);
            }
        }
    }

    static synchronized Vocabulary of(Language language) {
        return LOADED.computeIfAbsent(language, Vocabulary::new);
    }

    private static <T> void learn(Map<String, T> meanings, Translations texts, String key, T meaning) {
        for (String spelling : texts.spellings(key)) {
            meanings.put(fold(spelling), meaning);
        }
    }

    /** Converts to lower case, collapses white space, and replaces full-width characters by ordinary ones. */
    static String tidy(String text) {
        String narrow = FULL_WIDTH
                .matcher(text)
                .replaceAll(wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC)));
        return SPACES.matcher(narrow).replaceAll(" ").toLowerCase(Locale.ROOT).strip();
    }

    /** Tidies the text and removes its accents. Words are always compared in this form. */
    static String fold(String text) {
        if (FOLDED.matcher(text).matches()) {
            return text;
        }
        String split = Normalizer.normalize(tidy(text), Normalizer.Form.NFD);
        // Normalizing changes neither ł nor the dotless ı, which a Turkish keyboard has in the place of i.
        return ACCENT.matcher(split)
                .replaceAll("")
                .replace('ł', 'l')
                .replace('ı', 'i')
                .replace('’', '\'');
    }

    Optional<Command> command(String folded) {
        return Optional.ofNullable(commands.containsKey(folded) ? commands.get(folded) : Shared.COMMANDS.get(folded));
    }

    Optional<Direction> direction(String folded) {
        for (Direction direction : Direction.values()) {
            if (own.spellings("letters." + direction.name()).stream()
                    .map(Vocabulary::fold)
                    .anyMatch(folded::equals)) {
                return Optional.of(direction);
            }
        }
        return Optional.ofNullable(Shared.DIRECTIONS.get(folded));
    }

    /** The text without its first word, if that is a spelling of the key. */
    String without(String key, String folded) {
        return understood.stream()
                .flatMap(texts -> texts.spellings(key).stream())
                .map(word -> fold(word) + " ")
                .filter(folded::startsWith)
                .findFirst()
                .map(opening -> folded.substring(opening.length()))
                .orElse(folded);
    }

    /** Whether each typed word is the start or an inflection of the name's word in the same place. */
    boolean startsName(String folded, String name) {
        String[] typed = folded.split(" ", -1);
        String[] words = fold(name).split(" ", -1);
        return typed.length <= words.length
                && IntStream.range(0, typed.length)
                        .allMatch(i -> words[i].startsWith(typed[i])
                                || !Collections.disjoint(stems(words[i]), stems(typed[i])));
    }

    private List<String> stems(String word) {
        Stream<String> shortened = own.spellings("word.endings").stream()
                .map(Vocabulary::fold)
                .filter(ending -> word.endsWith(ending) && word.length() - ending.length() >= SHORTEST_STEM)
                .map(ending -> word.substring(0, word.length() - ending.length()));
        return Stream.concat(Stream.of(word), shortened).toList();
    }

    /** The words that may be suggested, by their folded form. The player's own language comes first. */
    private Map<String, String> suggestions() {
        Map<String, String> suggestions = new LinkedHashMap<>();
        for (Translations texts : understood) {
            Stream.concat(
                            Stream.of(Command.values())
                                    .filter(command -> command != Command.ENTER)
                                    .map(command -> "word." + command.name()),
                            Stream.of(Direction.values()).map(direction -> "direction." + direction.name()))
                    .flatMap(key -> texts.spellings(key).stream())
                    .forEach(word -> suggestions.putIfAbsent(fold(word), word));
        }
        return suggestions;
    }

    /** The known words that the typed one may be a misspelling of, followed by those that start with it. */
    List<String> wordsNear(String typed) {
        String folded = fold(typed);
        Map<String, String> suggestions = suggestions();
        int slips = folded.length() < LONG_WORD ? 1 : 2;
        Stream<String> misspelt = suggestions.keySet().stream()
                .filter(word -> word.length() > 2
                        && Math.abs(word.length() - folded.length()) <= slips
                        && Levenshtein.distance(folded, word) <= slips);
        Stream<String> cutShort = suggestions.keySet().stream().filter(word -> word.startsWith(folded));
        return Stream.concat(misspelt, cutShort).map(suggestions::get).toList();
    }
}
