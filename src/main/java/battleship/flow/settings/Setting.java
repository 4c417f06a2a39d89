package battleship.flow.settings;

import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.ShipSet;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing to decide before a game: its name in the settings file and the texts, its values and its default. The
 * options menu and the settings file both follow from the declarations here.
 */
public final class Setting<T> {
    private static final List<Setting<?>> ALL = new ArrayList<>();

    // The options menu numbers these in order, and scripts rely on the numbers: add at the end.
    public static final Setting<Opponent> OPPONENT = choice("opponent", Opponent.HUMAN);
    public static final Setting<Preset> RULES = choice("rules", Preset.CLASSIC);
    public static final Setting<Pair<String>> NAMES =
            new Setting<>("names", List.of(), Spelling.NAMES, preset -> new Pair<>("", ""), false);
    public static final Setting<Language> LANGUAGE = choice("language", Language.EN);
    public static final Setting<Spacing> SPACING =
            presetChoice("spacing", preset -> preset.rules().spacing());
    public static final Setting<Turns> TURNS =
            presetChoice("turns", preset -> preset.rules().turns());
    public static final Setting<Starter> STARTER = presetChoice("first", Preset::starter);
    public static final Setting<Toggle> ANIMATION = choice("animation", Toggle.ON);
    public static final Setting<Toggle> BELL = choice("bell", Toggle.OFF);

    // These two have questions of their own, and no entry in the menu.
    public static final Setting<Size> SIZE = new Setting<>(
            "ocean", List.of(), Spelling.SIZE, preset -> preset.rules().size(), true);
    public static final Setting<ShipSet> SHIPS = new Setting<>(
            "ships", List.of(), Spelling.SHIPS, preset -> preset.rules().ships(), true);

    // These are a guest's, who has no command line to give them on.
    public static final Setting<DisplayMode> DISPLAY = choice("display", DisplayMode.FULL_SCREEN);
    public static final Setting<Toggle> ASCII = choice("ascii", Toggle.OFF);
    public static final Setting<Toggle> COLOUR = choice("colour", Toggle.ON);
    public static final Setting<Toggle> MOUSE = choice("mouse", Toggle.ON);

    private static final List<Setting<?>> GUEST_ONLY = List.of(DISPLAY, ASCII, COLOUR, MOUSE);

    private final String key;
    private final List<T> choices;
    private final Spelling<T> spelling;
    private final Function<Preset, T> defaultUnder;
    private final boolean partOfPreset;

    private Setting(
            String key, List<T> choices, Spelling<T> spelling, Function<Preset, T> defaultUnder, boolean partOfPreset) {
        this.key = key;
        this.choices = choices;
        this.spelling = spelling;
        this.defaultUnder = defaultUnder;
        this.partOfPreset = partOfPreset;
        ALL.add(this);
    }

    private static <E extends Enum<E>> Setting<E> choice(String key, E byDefault) {
        List<E> choices = List.of(byDefault.getDeclaringClass().getEnumConstants());
        return new Setting<>(key, choices, Spelling.of(choices), preset -> byDefault, false);
    }

    private static <E extends Enum<E>> Setting<E> presetChoice(String key, Function<Preset, E> defaultUnder) {
        List<E> choices =
                List.of(defaultUnder.apply(Preset.CLASSIC).getDeclaringClass().getEnumConstants());
        return new Setting<>(key, choices, Spelling.of(choices), defaultUnder, true);
    }

    /** The preset comes before the settings that it decides. */
    public static List<Setting<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    public static List<Setting<?>> menu() {
        return ALL.stream()
                .filter(setting -> setting == NAMES || !setting.choices.isEmpty())
                .filter(setting -> !GUEST_ONLY.contains(setting))
                .toList();
    }

    /** A guest decides nothing about the game itself. */
    public static List<Setting<?>> guestMenu() {
        return List.of(NAMES, LANGUAGE, DISPLAY, ASCII, COLOUR, MOUSE, ANIMATION, BELL);
    }

    public String key() {
        return key;
    }

    /** Empty for a value that is typed. */
    public List<T> choices() {
        return choices;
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
