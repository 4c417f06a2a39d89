package battleship.flow.settings;

import battleship.game.Aid;
import battleship.game.BestOf;
import battleship.game.Hits;
import battleship.game.Keyword;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.Shots;
import battleship.game.Size;
import battleship.game.Sonar;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One option of the game. Its line in the settings file, its command-line option and its key in the text files all
 * follow from its declaration here.
 */
public final class Setting<T> {
    public enum Group {
        PLAYERS,
        RULES,
        DISPLAY,
        /** The practice aids, which are never remembered. */
        PRACTICE
    }

    private static final Map<String, Setting<?>> BY_KEY = new LinkedHashMap<>();

    public static final Setting<Opponent> OPPONENT =
            new Setting<>(Group.PLAYERS, "opponent", "--vs", "WHO", SettingCodec.of(Opponent.all()), Opponent.HUMAN);
    public static final Setting<Pair<String>> NAMES =
            new Setting<>(Group.PLAYERS, "names", "--names", "A,B", SettingCodec.NAMES, new Pair<>("", ""));

    public static final Setting<Preset> RULES = choice(Group.RULES, "rules", "PRESET", Preset.values(), Preset.CLASSIC);
    public static final Setting<Size> SIZE = new Setting<>(
            Group.RULES,
            "ocean",
            "--size",
            "WxH",
            SettingCodec.SIZE,
            Preset.CLASSIC.rules().size());
    public static final Setting<ShipSet> SHIPS = new Setting<>(
            Group.RULES,
            "ships",
            "--ships",
            "SET",
            SettingCodec.SHIPS,
            Preset.CLASSIC.rules().ships());
    public static final Setting<Spacing> SPACING = rule(Rule.SPACING, "GAP");
    public static final Setting<Turns> TURNS = rule(Rule.TURNS, "RULE");
    public static final Setting<Shots> SHOTS = rule(Rule.SHOTS, "SALVO");
    public static final Setting<Hits> HITS = rule(Rule.HITS, "TOLD");
    public static final Setting<Sonar> SONAR = rule(Rule.SONAR, "RANGE");
    public static final Setting<Starter> STARTER =
            choice(Group.RULES, "first", "PLAYER", Starter.values(), Preset.CLASSIC.starter());
    public static final Setting<BestOf> MATCH = choice(Group.RULES, "match", "GAMES", BestOf.values(), BestOf.OFF);

    public static final Setting<DisplayMode> DISPLAY = new Setting<>(
            Group.DISPLAY, "display", "", "", SettingCodec.of(List.of(DisplayMode.values())), DisplayMode.FULL_SCREEN);
    public static final Setting<Toggle> ASCII = toggle(Group.DISPLAY, "ascii", Toggle.OFF);
    public static final Setting<ColourMode> COLOUR =
            choice(Group.DISPLAY, "color", "WHEN", ColourMode.inMenu(), ColourMode.AUTO);
    public static final Setting<Art> ART = choice(Group.DISPLAY, "art", "STYLE", Art.values(), Art.AUTO);
    public static final Setting<Toggle> MOUSE = toggle(Group.DISPLAY, "mouse", Toggle.ON);
    public static final Setting<Toggle> ANIMATION = toggle(Group.DISPLAY, "animation", Toggle.ON);
    public static final Setting<Toggle> BELL = toggle(Group.DISPLAY, "bell", Toggle.OFF);
    public static final Setting<Language> LANGUAGE = new Setting<>(
            Group.DISPLAY, "language", "--lang", "CODE", SettingCodec.of(List.of(Language.values())), Language.EN);

    public static final Setting<Toggle> REVEAL = toggle(Group.PRACTICE, Aid.REVEAL.keyword(), Toggle.OFF);
    public static final Setting<Toggle> SUPER_INSTINCT =
            toggle(Group.PRACTICE, Aid.SUPER_INSTINCT.keyword(), Toggle.OFF);

    private final Group group;
    private final String key;
    private final String option;
    private final String label;
    private final SettingCodec<T> codec;
    private final T byDefault;

    private Setting(Group group, String key, String option, String label, SettingCodec<T> codec, T byDefault) {
        this.group = group;
        this.key = key;
        this.option = option;
        this.label = label;
        this.codec = codec;
        this.byDefault = byDefault;
        BY_KEY.put(key, this);
    }

    private static <K extends Keyword> Setting<K> choice(
            Group group, String key, String label, K[] values, K byDefault) {
        return new Setting<>(group, key, "--" + key, label, SettingCodec.of(List.of(values)), byDefault);
    }

    private static Setting<Toggle> toggle(Group group, String key, Toggle byDefault) {
        String option = (byDefault == Toggle.ON ? "--no-" : "--") + key;
        return new Setting<>(group, key, option, "", SettingCodec.of(List.of(Toggle.values())), byDefault);
    }

    private static <V extends Rule.Value> Setting<V> rule(Rule<V> rule, String label) {
        return new Setting<>(
                Group.RULES,
                rule.keyword(),
                "--" + rule.keyword(),
                label,
                SettingCodec.of(rule.values()),
                rule.byDefault());
    }

    @SuppressWarnings("unchecked") // The setting was declared with the rule's own type.
    public static <V extends Rule.Value> Setting<V> of(Rule<V> rule) {
        return (Setting<V>) Objects.requireNonNull(BY_KEY.get(rule.keyword()));
    }

    static Setting<Toggle> of(Aid aid) {
        return aid == Aid.REVEAL ? REVEAL : SUPER_INSTINCT;
    }

    /** The setting that has this key in the settings file. */
    public static Optional<Setting<?>> remembered(String key) {
        return Optional.<Setting<?>>ofNullable(BY_KEY.get(key)).filter(Setting::isRemembered);
    }

    /** In the order of their declarations, which is also the order of their options in the help. */
    public static List<Setting<?>> all() {
        return List.copyOf(BY_KEY.values());
    }

    /** The options menu, group by group. The ocean and the fleet are not in it, because they have their own questions. */
    public static List<Setting<?>> menu() {
        return List.of(
                OPPONENT,
                NAMES,
                RULES,
                SPACING,
                TURNS,
                STARTER,
                MATCH,
                SHOTS,
                HITS,
                SONAR,
                LANGUAGE,
                COLOUR,
                ART,
                ANIMATION,
                BELL,
                REVEAL,
                SUPER_INSTINCT);
    }

    /** A guest decides nothing about the game itself, and has no command line to choose a display on. */
    public static List<Setting<?>> guestMenu() {
        return List.of(NAMES, LANGUAGE, DISPLAY, ASCII, COLOUR, ART, MOUSE, ANIMATION, BELL);
    }

    /**
     * The other settings that this value also sets, as a preset sets the size and the ships. A house rule sets none: a
     * fixed salvo overrules the turns only while it is on, so the earlier choice of turns comes back afterwards.
     */
    static Map<Setting<?>, Object> coveredBy(Object value) {
        Map<Setting<?>, Object> covered = new HashMap<>();
        if (value instanceof Preset preset) {
            Rules rules = preset.rules();
            covered.putAll(Map.of(SIZE, rules.size(), SHIPS, rules.ships(), STARTER, preset.starter()));
            covered.putAll(Map.of(SPACING, rules.spacing(), TURNS, rules.turns(), SHOTS, rules.get(Rule.SHOTS)));
        } else if (value instanceof Rule.Value chosen && !Rule.of(chosen).isHouseRule()) {
            chosen.implies().forEach(implied -> covered.put(of(Rule.of(implied)), implied));
        }
        return covered;
    }

    public Group group() {
        return group;
    }

    public String key() {
        return key;
    }

    /** The name of its command-line option, or an empty text if it has none. */
    public String option() {
        return option;
    }

    /** What stands for the value in {@code --help}, or an empty text if the option takes no value. */
    public String label() {
        return label;
    }

    public T byDefault() {
        return byDefault;
    }

    public boolean isRemembered() {
        return group != Group.PRACTICE;
    }

    /** The values that its menu lists. The list is empty if the value is typed freely, as names are. */
    public List<T> choices() {
        return codec.choices();
    }

    /** Parses a value from the settings file. The result is empty if the text is not a valid value. */
    public Optional<T> read(String text) {
        return codec.read().apply(text);
    }

    public String write(T value) {
        return codec.write().apply(value);
    }

    @Override
    public String toString() {
        return key;
    }
}
