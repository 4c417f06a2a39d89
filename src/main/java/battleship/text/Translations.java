package battleship.text;

import battleship.flow.Command;
import battleship.flow.report.Block;
import battleship.flow.report.Words;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.game.Keyword;
import battleship.game.Player;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.ShotResult;
import battleship.game.Translatable;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/**
 * The texts of one language. In a pattern, {@code {0}} stands for the first argument, and {@code {0|shots}} for that
 * number with the right plural form of {@code count.shots}. MessageFormat is not used, because it drops apostrophes and
 * is slow to load.
 */
public final class Translations implements Words {
    /** The text files of each language. The command line's help file is loaded separately. */
    static final List<String> TOPICS = List.of(
            "general",
            "settings",
            "words",
            "dialogue",
            "reports",
            "review",
            "speech",
            "saving",
            "history",
            "habits",
            "command-line",
            "hosting",
            "keys",
            "screen");

    private static final Map<Language, Translations> LOADED = new EnumMap<>(Language.class);

    private final Language language;
    private final Properties patterns;
    private final PluralRule plurals;

    private Translations(Language language, Properties patterns) {
        this.language = language;
        this.patterns = patterns;
        this.plurals = Keyword.find(PluralRule.values(), pattern("plurals")).orElseThrow();
    }

    public static synchronized Translations of(Language language) {
        return LOADED.computeIfAbsent(language, missing -> new Translations(language, loadAll(language)));
    }

    /** The same texts for a screen reader: where a key has a {@code .spoken} variant, that one is said. */
    public Translations forListener() {
        Properties spoken = new Properties();
        patterns.forEach((key, pattern) -> spoken.put(key, patterns.getOrDefault(key + ".spoken", pattern)));
        return new Translations(language, spoken);
    }

    public static Properties loadAll(Language language) {
        Properties patterns = new Properties();
        for (String topic : TOPICS) {
            patterns.putAll(load(topic, language));
        }
        return patterns;
    }

    public static Properties load(String topic, Language language) {
        try {
            Properties patterns = new Properties();
            patterns.load(new StringReader(
                    Resources.read(Translations.class, language.keyword() + "/" + topic + ".properties")));
            return patterns;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Language language() {
        return language;
    }

    @Override
    public String say(String key, Object... facts) {
        if (facts.length > 0 && facts[0] instanceof Seat first && patterns.containsKey(key + variantFor(first))) {
            Object[] own = facts.clone();
            own[0] = first.player().equals(Player.human("")) ? first.side().number() : first;
            return say(key + variantFor(first), own);
        }
        String pattern = pattern(key);
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', from)) {
            int close = pattern.indexOf('}', open);
            Object fact = facts[pattern.charAt(open + 1) - '0'];
            text.append(pattern, from, open);
            // "L'ordinateur" becomes "l'ordinateur" in the middle of a sentence.
            boolean within = open > 0
                    && fact instanceof Seat seat
                    && !seat.player().isHuman()
                    && seat.player().name().isEmpty();
            if (within) {
                text.append(pattern("seat.computer.within"));
            } else {
                text.append(close == open + 2 ? name(fact) : count(fact, pattern.substring(open + 3, close)));
            }
            from = close + 1;
        }
        return text.append(pattern, from, pattern.length()).toString();
    }

    @Override
    public Optional<String> sayIfWorded(String key, Object... facts) {
        return patterns.containsKey(key) ? Optional.of(say(key, facts)) : Optional.empty();
    }

    /**
     * The suffix of the key's variant for this player. French and Polish change the words around a name: "du joueur 1",
     * "d'Anne", "komputera". The ".unnamed" variant gets the player's number in place of a name.
     */
    private static String variantFor(Seat seat) {
        String name = seat.player().name();
        if (name.isEmpty()) {
            return seat.player().isHuman() ? ".unnamed" : ".computer";
        }
        return "aeiouàâéèêîôœ".indexOf(Character.toLowerCase(name.charAt(0))) >= 0 ? ".vowel" : ".named";
    }

    static String keyOf(Enum<?> constant) {
        return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
    }

    /** The text for any value that can be an argument of a pattern. */
    @Override
    public String name(Object fact) {
        if (fact instanceof Translatable message) {
            return say(message.key(), message.arguments().toArray());
        } else if (fact instanceof ShotResult result) {
            return say(
                    result instanceof ShotResult.Sunk ? "result.sunk" : result.isHit() ? "result.hit" : "result.miss");
        } else if (fact instanceof Command command) {
            return spellings("word." + command.name()).get(0);
        } else if (fact instanceof Language named) {
            return of(named).say("language");
        } else if (fact instanceof Enum<?> constant) {
            return pattern(keyOf(constant));
        } else if (fact instanceof Setting<?> setting) {
            return pattern("setting." + setting.key());
        } else if (fact instanceof Seat seat) {
            return seat(seat);
        } else if (fact instanceof Ship ship) {
            return ship.length() == 1 ? ship.origin().toString() : ship.origin() + "-" + ship.end();
        } else if (fact instanceof ShipSet ships) {
            return set(ships);
        } else if (fact instanceof Double share) {
            return percent(share);
        } else if (fact instanceof List<?> facts) {
            return facts.stream().map(this::name).collect(Collectors.joining(", "));
        }
        return TerminalText.printable(fact.toString());
    }

    /** The ways to type a word; the first is the one shown. */
    public List<String> spellings(String key) {
        return List.of(pattern(key).split(","));
    }

    @Override
    public String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value).replace(".", pattern("decimal"));
    }

    /** Whether the share is written as "<1%" or ">99%". Rounding it to 0% or 100% would suggest a certainty. */
    public static boolean isBound(double share) {
        return (share > 0 && share < 0.005) || (share >= 0.995 && share < 0.999_999);
    }

    @Override
    public String chance(double share, boolean exact) {
        return exact || isBound(share) ? percent(share) : say("about", share);
    }

    @Override
    public String capitalise(String text) {
        return TerminalText.capitalise(text);
    }

    @Override
    public List<Block> quote(Notice notice) {
        return new NoticeText(this).quote(notice);
    }

    private String percent(double share) {
        return say("percent", !isBound(share) ? Math.round(share * 100) : share < 0.5 ? "<1" : ">99");
    }

    private String seat(Seat seat) {
        Player player = seat.player();
        if (!player.name().isEmpty()) {
            String name = TerminalText.endRightToLeft(player.name());
            return seat.sharesName(this) ? name + " (" + seat.side().number() + ")" : name;
        }
        return seat.nameOrLabel(this);
    }

    private String set(ShipSet ships) {
        if (ships.equals(ShipSet.CLASSIC) || ships.equals(ShipSet.POLISH)) {
            return say(ships.equals(ShipSet.CLASSIC) ? "set.classic" : "set.polish");
        }
        return count(ships.total(), "ships");
    }

    /** A number, or a ship's length, with the right plural form of that noun. */
    @Override
    public String count(Object fact, String noun) {
        int number = fact instanceof ShipType type ? type.length() : (Integer) fact;
        return spellings("count." + noun).get(plurals.form(number)).replace("#", String.valueOf(number));
    }

    private String pattern(String key) {
        return Objects.requireNonNull(patterns.getProperty(key), key);
    }

    /** Which of a noun's forms goes with a number. Each language names its rule under the key {@code plurals}. */
    private enum PluralRule implements Keyword {
        /** Only 1 is singular, as in English. */
        ONE,
        /** 0 is singular too, as in French. */
        ZERO_AND_ONE,
        /** Numbers that end in 2 to 4, teens excepted, have a form of their own, as in Polish. */
        ONE_FEW_MANY;

        int form(int number) {
            boolean few = number % 10 >= 2 && number % 10 <= 4 && number % 100 / 10 != 1;
            return switch (this) {
                case ONE -> number == 1 ? 0 : 1;
                case ZERO_AND_ONE -> number <= 1 ? 0 : 1;
                case ONE_FEW_MANY -> number == 1 ? 0 : few ? 1 : 2;
            };
        }
    }
}
