package battleship.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A constant with a fixed English spelling, which the record and the command line share. */
public interface Keyword {
    String name();

    /** {@code TORPEDO_BOAT} is spelled {@code torpedo-boat}. */
    default String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that the word spells, in any letter case. */
    static <K extends Keyword> Optional<K> find(K[] constants, String word) {
        return find(List.of(constants), word);
    }

    static <K extends Keyword> Optional<K> find(List<K> constants, String word) {
        String wanted = word.toLowerCase(Locale.ROOT);
        for (K constant : constants) {
            if (constant.keyword().equals(wanted)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
