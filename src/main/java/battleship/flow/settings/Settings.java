package battleship.flow.settings;

import battleship.game.Aid;
import battleship.game.BestOf;
import battleship.game.Level;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The value of every setting. It comes from the first of these that has one: this run, the command line, the settings
 * file, the default. A choice made on a screen goes both to this run and to the file.
 */
public final class Settings {
    /**
     * What the program was started with.
     *
     * @param answered the settings whose questions are skipped, because the command line has answered them
     * @param returning whether the settings file held any choice
     */
    private record Launch(Language locale, Layer commandLine, Set<Setting<?>> answered, boolean returning) {}

    /** The setting that the arrows are stepping through, and the settings from before the first step. */
    private record Stepping(Setting<?> setting, Settings start) {}

    private final Launch launch;
    private final Layer file;
    private final Layer run;

    /**
     * How often each setting was chosen. Choosing the same value again must be saved too, because another running copy
     * of the program may have changed the file.
     */
    private final Map<Setting<?>, Integer> timesChosen;

    private final @Nullable Stepping stepping;

    private Settings(
            Launch launch, Layer file, Layer run, Map<Setting<?>, Integer> timesChosen, @Nullable Stepping stepping) {
        this.launch = launch;
        this.file = file;
        this.run = run;
        this.timesChosen = timesChosen;
        this.stepping = stepping;
    }

    public static Settings defaults(Language locale) {
        return new Settings(new Launch(locale, Layer.EMPTY, Set.of(), false), Layer.EMPTY, Layer.EMPTY, Map.of(), null);
    }

    private Settings withLayers(Launch launch, Layer file, Layer run) {
        return new Settings(launch, file, run, timesChosen, null);
    }

    @SuppressWarnings("unchecked") // Each special case returns the type of the setting that it tests for.
    public <T> T get(Setting<T> setting) {
        if (setting == Setting.TURNS) {
            // A fixed salvo overrules the turns.
            return (T) rules().turns();
        }
        if (setting == Setting.STARTER && get(Setting.MATCH) != BestOf.OFF) {
            // In a match the players take turns to open, whatever the preset says.
            return layerOf(setting).stated(setting).orElse((T) Starter.ALTERNATE);
        }
        return setting == Setting.LANGUAGE
                ? layerOf(setting).get(setting).orElse((T) launch.locale())
                : layered(setting);
    }

    private <T> T layered(Setting<T> setting) {
        return layerOf(setting).get(setting).orElse(setting.byDefault());
    }

    private Layer layerOf(Setting<?> setting) {
        if (run.get(setting).isPresent()) {
            return run;
        }
        return isGiven(setting) ? launch.commandLine() : file;
    }

    /** A choice made on a screen. It is remembered for the next launch, unless the command line gave the same value. */
    public <T> Settings with(Setting<T> setting, T value) {
        Settings offered = offering(setting, value);
        if (!setting.isRemembered() || launch.commandLine().get(setting).equals(Optional.of(value))) {
            return offered;
        }
        Map<Setting<?>, Integer> times = new HashMap<>(timesChosen);
        times.merge(setting, 1, Integer::sum);
        return new Settings(launch, file.with(setting, value), offered.run, times, null);
    }

    /** A value for this run only. */
    public <T> Settings offering(Setting<T> setting, T value) {
        Layer changed = run.with(setting, value);
        if (setting == Setting.RULES) {
            // A preset does not change a setting that was given on the command line.
            for (Setting<?> part : Setting.all()) {
                if (isAnswered(part) && Setting.coveredBy(value).containsKey(part)) {
                    changed = keeping(part, changed);
                }
            }
        } else if (setting == Setting.MATCH && !isOpenerChosen()) {
            // Resuming a game also sets who fires first. That value is dropped when the match setting changes.
            changed = changed.without(Setting.STARTER);
        }
        return withLayers(launch, file, changed);
    }

    private <T> Layer keeping(Setting<T> setting, Layer layer) {
        return layer.with(setting, layered(setting));
    }

    private boolean isOpenerChosen() {
        Optional<Starter> opener = run.stated(Setting.STARTER);
        return opener.equals(file.stated(Setting.STARTER))
                || opener.equals(launch.commandLine().stated(Setting.STARTER));
    }

    public Settings offering(Rules rules) {
        Settings settings = offering(Setting.SIZE, rules.size()).offering(Setting.SHIPS, rules.ships());
        for (Rule<?> rule : Rule.all()) {
            settings = settings.offering(rule, rules);
        }
        return settings;
    }

    private <V extends Rule.Value> Settings offering(Rule<V> rule, Rules rules) {
        return offering(Setting.of(rule), rules.get(rule));
    }

    /** An option of the command line. It wins over what is remembered, and answers the setting's question. */
    public <T> Settings given(Setting<T> setting, T value) {
        Set<Setting<?>> answered = new HashSet<>(launch.answered());
        answered.add(setting);
        Layer commandLine = launch.commandLine().with(setting, value);
        return withLayers(
                new Launch(launch.locale(), commandLine, answered, isReturning()), file, run.without(setting));
    }

    private boolean isGiven(Setting<?> setting) {
        return launch.commandLine().get(setting).isPresent();
    }

    public boolean isAnswered(Setting<?> setting) {
        return launch.answered().contains(setting);
    }

    public Settings askingEverything() {
        return withLayers(new Launch(launch.locale(), launch.commandLine(), Set.of(), isReturning()), file, run);
    }

    public Settings withAids(Set<Aid> aids) {
        Settings settings = this;
        for (Aid aid : Aid.values()) {
            settings = settings.offering(Setting.of(aid), aids.contains(aid) ? Toggle.ON : Toggle.OFF);
        }
        return settings;
    }

    /** Remembers only this player's name, because the other name may come from the command line. */
    public Settings withName(Side side, String name) {
        Pair<String> remembered = file.get(Setting.NAMES).orElse(Setting.NAMES.byDefault());
        return with(Setting.NAMES, remembered.with(side, name))
                .offering(Setting.NAMES, get(Setting.NAMES).with(side, name));
    }

    /** Chooses the value that many steps further in the list. Stepping back to the first value undoes the steps. */
    public <T> Settings cycle(Setting<T> setting, int steps) {
        List<T> choices = setting.choices();
        if (choices.isEmpty()) {
            return this;
        }
        T next = choices.get(Math.floorMod(choices.indexOf(get(setting)) + steps, choices.size()));
        Settings start = stepping != null && stepping.setting() == setting ? stepping.start() : this;
        if (start.get(setting).equals(next)) {
            return start;
        }
        Settings chosen = start.with(setting, next);
        return new Settings(launch, chosen.file, chosen.run, chosen.timesChosen, new Stepping(setting, start));
    }

    /** Forgets every choice, and keeps the command line's options. */
    public Settings reset() {
        return withLayers(launch, Layer.EMPTY, Layer.EMPTY);
    }

    /** The choices as the settings file holds them. */
    public Map<String, String> remembered() {
        Map<String, String> lines = new HashMap<>();
        Setting.all().forEach(setting -> lines.put(setting.key(), written(setting)));
        lines.values().removeIf(String::isEmpty);
        return lines;
    }

    /**
     * The lines of the settings file to change for the choices made since the earlier settings. An empty value removes
     * its line. The settings that a choice covers are always included, because another running copy may have written
     * them.
     */
    public Map<String, String> choicesSince(Settings earlier) {
        Map<String, String> lines = new HashMap<>();
        for (Setting<?> setting : Setting.all()) {
            Optional<?> value = file.stated(setting);
            if (!value.equals(earlier.file.stated(setting))
                    || timesChosen.getOrDefault(setting, 0) > earlier.timesChosen.getOrDefault(setting, 0)) {
                lines.put(setting.key(), written(setting));
                value.map(Setting::coveredBy)
                        .ifPresent(covered -> covered.keySet().forEach(part -> lines.put(part.key(), written(part))));
            }
        }
        return lines;
    }

    private <T> String written(Setting<T> setting) {
        return file.stated(setting).map(setting::write).orElse("");
    }

    /** These settings with the lines of a settings file. A line that cannot be read is left out. */
    public Settings recalling(Map<String, String> lines) {
        Map<Setting<?>, Object> values = new HashMap<>();
        lines.forEach((key, text) -> Setting.remembered(key)
                .ifPresent(setting -> setting.read(text).ifPresent(value -> values.put(setting, value))));
        Launch returning = new Launch(launch.locale(), launch.commandLine(), launch.answered(), !values.isEmpty());
        Settings recalled = withLayers(returning, new Layer(values), run);
        // A second name on the command line asks for a second human.
        boolean namedTwo = isGiven(Setting.NAMES) && !get(Setting.NAMES).two().isBlank() && !isGiven(Setting.OPPONENT);
        return namedTwo && !recalled.players().two().isHuman()
                ? recalled.given(Setting.OPPONENT, Opponent.HUMAN)
                : recalled;
    }

    /** The settings under which a rematch of that game would be played. */
    public Settings forRematchOf(GameRecord record) {
        Rules played = record.game().rules();
        Optional<Preset> preset = Stream.of(Preset.values())
                .filter(each -> each.rules().equals(played.withoutHouseRules()))
                .findFirst();
        return askingEverything()
                .offering(Setting.RULES, preset.orElse(get(Setting.RULES)))
                .offering(played)
                .offering(Setting.MATCH, record.match().length())
                .offering(Setting.STARTER, starterAfter(record, preset))
                .offering(
                        Setting.NAMES,
                        Pair.of(side -> record.players().get(side).name()))
                .offering(Setting.OPPONENT, Opponent.of(record.players().two()))
                .withAids(record.aids());
    }

    private Starter starterAfter(GameRecord record, Optional<Preset> preset) {
        if (record.match().isOn()) {
            return record.match().starter();
        }
        // The record of a single game says who fired first, but not how that was decided.
        Starter own = offering(Setting.MATCH, BestOf.OFF).get(Setting.STARTER);
        return own.dependsOnLastGame()
                ? own
                : preset.map(Preset::starter)
                        .filter(Starter.RANDOM::equals)
                        .orElse(record.game().first() == Side.ONE ? Starter.ONE : Starter.TWO);
    }

    /** Whether choices were recalled from an earlier launch. */
    public boolean isReturning() {
        return launch.returning();
    }

    public boolean isOn(Setting<Toggle> setting) {
        return get(setting) == Toggle.ON;
    }

    public Language language() {
        return get(Setting.LANGUAGE);
    }

    public Rules rules() {
        List<Rule.Value> values = new ArrayList<>();
        for (Rule<?> rule : Rule.all()) {
            values.add(layered(Setting.of(rule)));
        }
        return new Rules(get(Setting.SIZE), get(Setting.SHIPS), values);
    }

    public Pair<Player> players() {
        Pair<String> names = get(Setting.NAMES);
        if (get(Setting.OPPONENT) == Opponent.GUEST && !isGiven(Setting.NAMES)) {
            // The remembered name of player 2 belongs to someone who sat at this keyboard, and not to the guest.
            names = names.with(Side.TWO, "");
        }
        return new Pair<>(
                Player.human(names.one()),
                get(Setting.OPPONENT) instanceof Level level ? Player.computer(level) : Player.human(names.two()));
    }

    /** The aids that are switched on, even if the opponent is a human. */
    public Set<Aid> aids() {
        return Stream.of(Aid.values()).filter(aid -> isOn(Setting.of(aid))).collect(Collectors.toSet());
    }

    /** The practice aids apply only against the computer. */
    public Set<Aid> aidsInForce() {
        return players().two().isHuman() ? Set.of() : aids();
    }

    /** Settings are equal when they give the same game, wherever their values came from. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values().equals(settings.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return values().toString();
    }

    private List<Object> values() {
        return Setting.all().stream().<Object>map(this::get).toList();
    }
}
