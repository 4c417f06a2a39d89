package battleship.text;

import battleship.flow.Command;
import battleship.flow.Language;
import battleship.game.Direction;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The words that may be typed in one language. */
final class Vocabulary {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\x{85}\\x{200B}\\x{FEFF}]+");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Map<Language, Vocabulary> LOADED = new EnumMap<>(Language.class);

    private final Map<String, Command> commands = new HashMap<>();
    private final Map<String, Direction> directions = new HashMap<>();
    private final Set<String> lookWords = new HashSet<>();

    private Vocabulary(Language language) {
        Words own = Words.of(language);
        for (Command command : Command.values()) {
            if (command != Command.ENTER) {
                // Yes and no do not travel: "no" is a way to agree in Polish.
                if (command != Command.YES && command != Command.NO) {
                    learn(commands, Words.of(Language.EN), "word." + command.name(), command);
                }
                learn(commands, own, "word." + command.name(), command);
            }
        }
        learn(commands, Words.of(Language.FR), "word.YES", Command.YES);
        for (Direction direction : Direction.values()) {
            for (Language any : Language.values()) {
                learn(directions, Words.of(any), "direction." + direction.name(), direction);
            }
            directions.put(
                    fold(own.spellings("direction." + direction.name()).get(0).substring(0, 1)), direction);
        }
        for (Words words : List.of(Words.of(Language.EN), own)) {
            words.spellings("word.look").forEach(word -> lookWords.add(fold(word)));
        }
    }

    static synchronized Vocabulary of(Language language) {
        return LOADED.computeIfAbsent(language, Vocabulary::new);
    }

    private static <T> void learn(Map<String, T> meanings, Words words, String key, T meaning) {
        for (String spelling : words.spellings(key)) {
            meanings.put(fold(spelling), meaning);
        }
    }

    /** Lower case, no accents, single plain spaces: the form in which everything typed is compared. */
    static String fold(String text) {
        String spaced = SPACES.matcher(text).replaceAll(" ");
        String bare = ACCENTS.matcher(Normalizer.normalize(spaced, Normalizer.Form.NFKD))
                .replaceAll("");
        return bare.toLowerCase(Locale.ROOT).replace('ł', 'l').strip();
    }

    Optional<Command> command(String folded) {
        return Optional.ofNullable(commands.get(folded));
    }

    Optional<Direction> direction(String folded) {
        return Optional.ofNullable(directions.get(folded));
    }

    boolean isLookWord(String folded) {
        return lookWords.contains(folded);
    }
}
