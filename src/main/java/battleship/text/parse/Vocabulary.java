package battleship.text.parse;

import battleship.flow.intent.Command;
import battleship.flow.settings.Language;
import battleship.game.Direction;
import battleship.text.Translations;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The words that may be typed in one language. */
final class Vocabulary {
    /** Next line, zero-width space and byte-order mark, which Java does not count as white space. */
    private static final String OTHER_SPACES = "\u0085\u200B\uFEFF";

    private static final char FIRST_FULL_WIDTH = '\uFF01';
    private static final char LAST_FULL_WIDTH = '\uFF5E';
    private static final Map<Language, Vocabulary> LOADED = new EnumMap<>(Language.class);

    private final Map<String, Command> commands = new HashMap<>();
    private final Map<String, Direction> directions = new HashMap<>();
    private final Set<String> lookWords = new HashSet<>();

    private Vocabulary(Language language) {
        Translations own = Translations.of(language);
        for (Command command : Command.values()) {
            if (command != Command.ENTER) {
                // Yes and no do not travel: "no" is a way to agree in Polish.
                if (command != Command.YES && command != Command.NO) {
                    learn(commands, Translations.of(Language.EN), "word." + command.name(), command);
                }
                learn(commands, own, "word." + command.name(), command);
            }
        }
        learn(commands, Translations.of(Language.FR), "word.YES", Command.YES);
        for (Direction direction : Direction.values()) {
            for (Language any : Language.values()) {
                learn(directions, Translations.of(any), "direction." + direction.name(), direction);
            }
            directions.put(
                    fold(own.spellings("direction." + direction.name()).get(0).substring(0, 1)), direction);
        }
        for (Translations texts : List.of(Translations.of(Language.EN), own)) {
            texts.spellings("word.look").forEach(word -> lookWords.add(fold(word)));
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

    /** Lower case, with single plain spaces and narrow letters. Accents stay: a slip such as "é5" must not fire at e5. */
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
        return bare.toString().replace('ł', 'l');
    }

    Optional<Command> command(String word) {
        return Optional.ofNullable(commands.get(fold(word)));
    }

    Optional<Direction> direction(String word) {
        return Optional.ofNullable(directions.get(fold(word)));
    }

    boolean isLookWord(String word) {
        return lookWords.contains(fold(word));
    }
}
