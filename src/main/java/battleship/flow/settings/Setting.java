package battleship.flow.settings;

import battleship.game.BestOf;
import battleship.game.Keyword;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.ShipSet;
import battleship.game.Size;
import battleship.game.Starter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing to decide before a game: its name in the settings file and the texts, its values and its default. The
 * options menu and the settings file both follow from the declarations here and in {@link Rule}.
 */
public final class Setting<T> {
    private static final List<Setting<?>> ALL = new ArrayList<>();
    private static final int NOT_IN_MENU = 0;

    // Scripts rely on the menu's numbers. Each rule has its own, and 10 forgets the choices.
    public static final Setting<Opponent> OPPONENT = choice("opponent", 1, Opponent.all(), Opponent.HUMAN);
    public static final Setting<Preset> RULES = choice("rules", 2, List.of(Preset.values()), Preset.CLASSIC);
    public static final Setting<Pair<String>> NAMES =
            new Setting<>("names", 3, Spelling.NAMES, preset -> new Pair<>("", ""), false);
    public static final Setting<Language> LANGUAGE = choice("language", 4, List.of(Language.values()), Language.EN);
    public static final Setting<Starter> STARTER =
            new Setting<>("first", 7, Spelling.of(List.of(Starter.values())), Preset::starter, true);
    public static final Setting<Toggle> ANIMATION = toggle("animation", 8, Toggle.ON);
    public static final Setting<Toggle> BELL = toggle("bell", 9, Toggle.OFF);
    public static final Setting<BestOf> MATCH = choice("match", 11, List.of(BestOf.values()), BestOf.OFF);
    public static final Setting<ColourMode> COLOUR =
            choice("color", 15, List.copyOf(EnumSet.range(ColourMode.AUTO, ColourMode.TRUECOLOR)), ColourMode.AUTO);
    public static final Setting<Art> ART = choice("art", 16, List.of(Art.values()), Art.AUTO);

    // These two have questions of their own.
    public static final Setting<Size> SIZE = new Setting<>(
            "ocean", NOT_IN_MENU, Spelling.SIZE, preset -> preset.rules().size(), true);
    public static final Setting<ShipSet> SHIPS = new Setting<>(
            "ships", NOT_IN_MENU, Spelling.SHIPS, preset -> preset.rules().ships(), true);

    // These are only in a guest's menu, who has no command line to give them on.
    public static final Setting<DisplayMode> DISPLAY =
            choice("display", NOT_IN_MENU, List.of(DisplayMode.values()), DisplayMode.FULL_SCREEN);
    public static final Setting<Toggle> ASCII = toggle("ascii", NOT_IN_MENU, Toggle.OFF);
    public static final Setting<Toggle> MOUSE = toggle("mouse", NOT_IN_MENU, Toggle.ON);

    private static final Map<String, Setting<?>> OF_RULES = new HashMap<>();

    static {
        for (Rule<?> rule : Rule.all()) {
            OF_RULES.put(rule.keyword(), declare(rule));
        }
    }

    private final String key;
    private final int menuNumber;
    private final Spelling<T> spelling;
    private final Function<Preset, T> defaultUnder;
    private final boolean partOfPreset;

    private Setting(
            String key, int menuNumber, Spelling<T> spelling, Function<Preset, T> defaultUnder, boolean partOfPreset) {
        this.key = key;
        this.menuNumber = menuNumber;
        this.spelling = spelling;
        this.defaultUnder = defaultUnder;
        this.partOfPreset = partOfPreset;
        ALL.add(this);
    }

    private static <K extends Keyword> Setting<K> choice(String key, int menuNumber, List<K> choices, K byDefault) {
        return new Setting<>(key, menuNumber, Spelling.of(choices), preset -> byDefault, false);
    }

    private static Setting<Toggle> toggle(String key, int menuNumber, Toggle byDefault) {
        return choice(key, menuNumber, List.of(Toggle.values()), byDefault);
    }

    private static <V extends Rule.Value> Setting<V> declare(Rule<V> rule) {
        return new Setting<>(
                rule.keyword(),
                rule.menuNumber(),
                Spelling.of(rule.values()),
                preset -> preset.rules().get(rule),
                // A preset leaves a house rule alone, unless that would overrule one of its own.
                !rule.isHouseRule()
                        || rule.values().stream()
                                .anyMatch(value -> !value.implies().isEmpty()));
    }

    @SuppressWarnings("unchecked") // It was declared with the rule's own type.
    public static <V extends Rule.Value> Setting<V> of(Rule<V> rule) {
        return (Setting<V>) Objects.requireNonNull(OF_RULES.get(rule.keyword()));
    }

    /** The preset comes before the settings that it decides. */
    public static List<Setting<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    public static List<Setting<?>> menu() {
        return ALL.stream()
                .filter(setting -> setting.menuNumber != NOT_IN_MENU)
                .sorted(Comparator.comparingInt(setting -> setting.menuNumber))
                .toList();
    }

    /** A guest decides nothing about the game itself. */
    public static List<Setting<?>> guestMenu() {
        return List.of(NAMES, LANGUAGE, DISPLAY, ASCII, COLOUR, MOUSE, ANIMATION, BELL, ART);
    }

    public String key() {
        return key;
    }

    /** Empty for a value that is typed. */
    public List<T> choices() {
        return spelling.choices();
    }

    /** The value that a text of the settings file spells, if it spells one. */
    public Optional<T> read(String text) {
        return spelling.read().apply(text);
    }

    String write(T value) {
        return spelling.write().apply(value);
    }

    T defaultUnder(Preset preset) {
        return defaultUnder.apply(preset);
    }

    /** Whether choosing a preset sets it anew. */
    boolean isPartOfPreset() {
        return partOfPreset;
    }

    @Override
    public String toString() {
        return key;
    }
}
