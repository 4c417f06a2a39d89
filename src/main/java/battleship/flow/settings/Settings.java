package battleship.flow.settings;

import battleship.flow.settings.Change.Origin;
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
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The value of every setting, as the changes that led to it: the latest that decides a setting counts. Only what was
 * chosen on the game's own screens is remembered.
 */
public final class Settings {
    private static final Set<Origin> ANY = EnumSet.allOf(Origin.class);
    private static final Set<Origin> COMMAND_LINE = EnumSet.of(Origin.GIVEN);
    private static final Set<Origin> REMEMBERED = EnumSet.of(Origin.CHOSEN, Origin.STEPPED_TO);

    private final Language locale;
    private final Set<Aid> aids;
    private final boolean returning;

    /** The latest comes first. */
    private final List<Change> changes;

    /** The settings whose questions the command line has answered. */
    private final Set<Setting<?>> answered;

    private Settings(
            Language locale, Set<Aid> aids, boolean returning, List<Change> changes, Set<Setting<?>> answered) {
        this.locale = locale;
        this.aids = aids;
        this.returning = returning;
        this.changes = changes;
        this.answered = answered;
    }

    public static Settings defaults(Language locale) {
        return new Settings(locale, Set.of(), false, List.of(), Set.of());
    }

    public <T> T get(Setting<T> setting) {
        return valueFrom(ANY, setting);
    }

    @SuppressWarnings("unchecked") // A change holds a value of its setting's own type.
    private <T> T valueFrom(Set<Origin> origins, Setting<T> setting) {
        Change change = latest(origins, setting);
        boolean ownChoice = change != null && change.setting() == setting;
        if (setting == Setting.STARTER && !ownChoice && valueFrom(origins, Setting.MATCH) != BestOf.OFF) {
            return (T) Starter.ALTERNATE;
        }
        if (change == null) {
            return setting == Setting.LANGUAGE ? (T) locale : setting.defaultUnder(Preset.CLASSIC);
        }
        if (ownChoice) {
            return (T) change.value();
        }
        return change.value() instanceof Preset preset
                ? setting.defaultUnder(preset)
                : (T) change.impliedFor(setting).orElseThrow();
    }

    /** A house rule imposes what it implies for as long as it is on, and no longer. */
    private @Nullable Change latest(Set<Origin> origins, Setting<?> setting) {
        for (Change change : changes) {
            if (change.imposes(setting) && change.equals(latestToDecide(origins, change.setting()))) {
                return change;
            }
        }
        return latestToDecide(origins, setting);
    }

    private @Nullable Change latestToDecide(Set<Origin> origins, Setting<?> setting) {
        boolean matchChanged = false;
        for (Change change : changes) {
            // A resumed game's opener was offered for its own kind of play: a match, or single games.
            boolean lapsed = matchChanged && change.setting() == Setting.STARTER && change.origin() == Origin.OFFERED;
            if (origins.contains(change.origin()) && change.decides(setting) && !change.imposes(setting) && !lapsed) {
                return change;
            }
            matchChanged |= change.setting() == Setting.MATCH;
        }
        return null;
    }

    private <T> Settings after(Setting<T> setting, T value, Origin origin) {
        List<Change> all = new ArrayList<>(List.of(new Change(setting, value, origin, answered)));
        for (Change earlier : changes) {
            // What a step covers comes back with the step back.
            if (earlier.setting() != setting || earlier.origin() != origin || origin == Origin.STEPPED_TO) {
                all.add(earlier);
            }
        }
        return withChanges(all);
    }

    private Settings withChanges(List<Change> others) {
        return new Settings(locale, aids, returning, others, answered);
    }

    /** A choice made on a screen. Merely accepting what the command line gave is none. */
    public <T> Settings with(Setting<T> setting, T value) {
        boolean accepted = isGiven(setting) && valueFrom(COMMAND_LINE, setting).equals(value);
        return after(setting, value, accepted ? Origin.OFFERED : Origin.CHOSEN);
    }

    /** A value for now, which is not remembered. */
    public <T> Settings offering(Setting<T> setting, T value) {
        return after(setting, value, Origin.OFFERED);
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
        Set<Setting<?>> all = new HashSet<>(answered);
        all.add(setting);
        return new Settings(locale, aids, returning, changes, all).after(setting, value, Origin.GIVEN);
    }

    private boolean isGiven(Setting<?> setting) {
        return latest(COMMAND_LINE, setting) != null;
    }

    public boolean isAnswered(Setting<?> setting) {
        return answered.contains(setting);
    }

    public Settings askingEverything() {
        return new Settings(locale, aids, returning, changes, Set.of());
    }

    public Settings withAids(Set<Aid> others) {
        return new Settings(locale, others, returning, changes, answered);
    }

    public Settings withName(Side side, String name) {
        return with(Setting.NAMES, valueFrom(REMEMBERED, Setting.NAMES).with(side, name))
                .offering(Setting.NAMES, get(Setting.NAMES).with(side, name));
    }

    /** The choice that many steps on, going round. Coming back to where the steps began undoes all that they did. */
    public <T> Settings cycle(Setting<T> setting, int steps) {
        List<T> choices = setting.choices();
        if (choices.isEmpty()) {
            return this;
        }
        T next = choices.get(Math.floorMod(choices.indexOf(get(setting)) + steps, choices.size()));
        Settings start = beforeStepsOf(setting);
        return start.get(setting).equals(next) ? start : start.after(setting, next, Origin.STEPPED_TO);
    }

    /** A step to a preset is final once one of its parts has changed. */
    private Settings beforeStepsOf(Setting<?> setting) {
        List<Change> rest = new ArrayList<>(changes);
        for (int i = 0; i < rest.size(); i++) {
            Change change = rest.get(i);
            if (change.decides(setting)
                    || (setting == Setting.RULES && change.setting().isPartOfPreset())) {
                if (change.setting() == setting && change.origin() == Origin.STEPPED_TO) {
                    rest.remove(i);
                }
                break;
            }
        }
        return withChanges(rest);
    }

    /** Forgets every choice, and keeps the command line's options. */
    public Settings reset() {
        return withChanges(changes.stream()
                .filter(change -> change.origin() == Origin.GIVEN)
                .toList());
    }

    /** The choices as the settings file holds them. */
    public Map<String, String> remembered() {
        Map<String, String> lines = new LinkedHashMap<>();
        for (Setting<?> setting : Setting.all()) {
            Change change = latest(REMEMBERED, setting);
            if (change != null && change.setting() == setting) {
                lines.put(setting.key(), written(setting));
            }
        }
        return lines;
    }

    private <T> String written(Setting<T> setting) {
        return setting.write(valueFrom(REMEMBERED, setting));
    }

    /** With the choices of an earlier run, which count as older than the command line's options. */
    public Settings recalling(Map<String, String> lines) {
        List<Change> all = new ArrayList<>(changes);
        for (Setting<?> setting : Setting.all()) {
            Object value = lines.containsKey(setting.key())
                    ? setting.read(lines.get(setting.key())).orElse(null)
                    : null;
            if (value != null) {
                all.add(changes.size(), new Change(setting, value, Origin.CHOSEN, Set.of()));
            }
        }
        Settings recalled = new Settings(locale, aids, all.size() > changes.size(), all, answered);
        // A second name on the command line asks for a second human.
        boolean namedTwo = !valueFrom(COMMAND_LINE, Setting.NAMES).two().isBlank() && !isGiven(Setting.OPPONENT);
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
            return Starter.markedIn(record.seed());
        }
        // Any other record says who began, but not why.
        Starter own = offering(Setting.MATCH, BestOf.OFF).get(Setting.STARTER);
        return own.dependsOnLastGame()
                ? own
                : preset.map(Preset::starter)
                        .filter(Starter.RANDOM::equals)
                        .orElse(record.game().first() == Side.ONE ? Starter.ONE : Starter.TWO);
    }

    /** Whether choices were recalled from an earlier launch. */
    public boolean isReturning() {
        return returning;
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
            values.add(get(Setting.of(rule)));
        }
        return new Rules(get(Setting.SIZE), get(Setting.SHIPS), values);
    }

    public Pair<Player> players() {
        Pair<String> names = get(Setting.NAMES);
        if (get(Setting.OPPONENT) == Opponent.GUEST && !isGiven(Setting.NAMES)) {
            // The name remembered for the second seat may be anybody's but this guest's.
            names = names.with(Side.TWO, "");
        }
        return new Pair<>(
                Player.human(names.one()),
                get(Setting.OPPONENT) instanceof Level level ? Player.computer(level) : Player.human(names.two()));
    }

    /** Aids lapse when a human takes the computer's side. */
    public Set<Aid> aidsInForce() {
        return players().two().isHuman() ? Set.of() : aids;
    }

    /** Settings are equal when they give the same game, wherever their values came from. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values().equals(settings.values()) && aids.equals(settings.aids);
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
