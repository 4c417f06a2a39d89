package battleship.text.parse;

import battleship.flow.intent.Command;
import battleship.flow.settings.Language;
import battleship.game.Direction;
import battleship.text.Translations;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;

/** The words that may be typed in one language. */
final class Vocabulary {
    /** Next line, zero-width space and byte-order mark, which Java does not count as white space. */
    private static final String OTHER_SPACES = "\u0085\u200B\uFEFF";

    private static final char FIRST_FULL_WIDTH = '\uFF01';
    private static final char LAST_FULL_WIDTH = '\uFF5E';
    private static final int LONG_WORD = 7;
    private static final int SHORTEST_STEM = 3;
    private static final Map<Language, Vocabulary> LOADED = new EnumMap<>(Language.class);

    private final Map<String, Command> commands = new HashMap<>();
    private final Map<String, Direction> directions = new HashMap<>();
    private final List<String> fromWords = new ArrayList<>();
    private final List<String> toWords = new ArrayList<>();
    private final List<String> endings;

    /** The words that may be suggested, by their folded form; the player's own language comes first. */
    private final Map<String, String> suggestions = new LinkedHashMap<>();

    private Vocabulary(Language language) {
        Translations own = Translations.of(language);
        endings = List.of(fold(own.say("word.endings")).split(","));
        for (Command command : Command.values()) {
            if (command != Command.ENTER) {
                // The English yes and no stay English: "no" is a way to agree in Polish.
                if (command != Command.YES && command != Command.NO) {
                    learn(commands, Translations.of(Language.EN), "word." + command.name(), command);
                }
                learn(commands, own, "word." + command.name(), command);
            }
        }
        learn(commands, Translations.of(Language.FR), "word.YES", Command.YES);
        for (Language any : Language.values()) {
            learn(commands, Translations.of(any), "word.AUTO", Command.AUTO);
        }
        for (Direction direction : Direction.values()) {
            for (Language any : Language.values()) {
                learn(directions, Translations.of(any), "direction." + direction.name(), direction);
            }
            learn(directions, own, "letters." + direction.name(), direction);
        }
        for (Translations texts : List.of(own, Translations.of(Language.EN))) {
            texts.spellings("word.from").forEach(word -> fromWords.add(fold(word) + " "));
            texts.spellings("word.to").forEach(word -> toWords.add(fold(word) + " "));
            Stream.concat(
                            Stream.of(Command.values())
                                    .filter(command -> command != Command.ENTER)
                                    .map(command -> "word." + command.name()),
                            Stream.of(Direction.values()).map(direction -> "direction." + direction.name()))
                    .flatMap(key -> texts.spellings(key).stream())
                    .forEach(word -> suggestions.putIfAbsent(fold(word), word));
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

    /** Lower case, with single plain spaces and narrow letters. */
    static String tidy(String text) {
        StringBuilder tidy = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char typed = text.charAt(i);
            if (!isSpace(typed)) {
                boolean fullWidth = typed >= FIRST_FULL_WIDTH && typed <= LAST_FULL_WIDTH;
                tidy.append(fullWidth ? (char) (typed - FIRST_FULL_WIDTH + '!') : typed);
            } else if (i > 0 && !isSpace(text.charAt(i - 1))) {
                tidy.append(' ');
            }
        }
        return tidy.toString().toLowerCase(Locale.ROOT).strip();
    }

    private static boolean isSpace(char typed) {
        return Character.isWhitespace(typed) || Character.isSpaceChar(typed) || OTHER_SPACES.indexOf(typed) >= 0;
    }

    /** Tidy and without accents: the form in which words are compared. */
    static String fold(String text) {
        String split = Normalizer.normalize(tidy(text), Normalizer.Form.NFD);
        StringBuilder bare = new StringBuilder();
        for (int i = 0; i < split.length(); i++) {
            if (Character.getType(split.charAt(i)) != Character.NON_SPACING_MARK) {
                bare.append(split.charAt(i));
            }
        }
        return bare.toString().replace('ł', 'l').replace('’', '\'');
    }

    Optional<Command> command(String folded) {
        return Optional.ofNullable(commands.get(folded));
    }

    Optional<Direction> direction(String folded) {
        return Optional.ofNullable(directions.get(folded));
    }

    String withoutFrom(String folded) {
        return without(fromWords, folded);
    }

    String withoutTo(String folded) {
        return without(toWords, folded);
    }

    private static String without(List<String> openings, String folded) {
        return openings.stream()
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
        Stream<String> shortened = endings.stream()
                .filter(ending -> word.endsWith(ending) && word.length() - ending.length() >= SHORTEST_STEM)
                .map(ending -> word.substring(0, word.length() - ending.length()));
        return Stream.concat(Stream.of(word), shortened).toList();
    }

    /** The words that a slip of the fingers would turn into this one, and then those that it is the start of. */
    List<String> wordsNear(String typed) {
        String folded = fold(typed);
        int slips = folded.length() < LONG_WORD ? 1 : 2;
        Stream<String> misspelt = suggestions.keySet().stream()
                .filter(word -> word.length() > 2
                        && Math.abs(word.length() - folded.length()) <= slips
                        && Levenshtein.distance(folded, word) <= slips);
        Stream<String> cutShort = suggestions.keySet().stream().filter(word -> word.startsWith(folded));
        return Stream.concat(misspelt, cutShort).map(suggestions::get).toList();
    }
}
