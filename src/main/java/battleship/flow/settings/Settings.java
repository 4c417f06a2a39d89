package battleship.flow.settings;

import battleship.game.Aid;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.GameRecord;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The value of every setting, and where it came from: only what was chosen on the game's own screens is remembered. */
public final class Settings {
    private final Language locale;
    private final Set<Aid> aids;

    private final boolean returning;
    private final SettingValues given;
    private final SettingValues chosen;
    private final SettingValues current;

    /** The settings whose questions the command line has answered. */
    private final Set<Setting<?>> answered;

    private Settings(
            Language locale,
            Set<Aid> aids,
            boolean returning,
            SettingValues given,
            SettingValues chosen,
            SettingValues current,
            Set<Setting<?>> answered) {
        this.locale = locale;
        this.aids = aids;
        this.returning = returning;
        this.given = given;
        this.chosen = chosen;
        this.current = current;
        this.answered = answered;
    }

    public static Settings defaults(Language locale) {
        return new Settings(
                        locale, Set.of(), false, SettingValues.NONE, SettingValues.NONE, SettingValues.NONE, Set.of())
                .reset();
    }

    public <T> T get(Setting<T> setting) {
        return valueIn(current, setting);
    }

    private static <T> T valueIn(SettingValues values, Setting<T> setting) {
        return values.get(setting)
                .orElseGet(() -> setting.defaultUnder(values.get(Setting.RULES).orElse(Preset.CLASSIC)));
    }

    /** A choice made on a screen. Merely accepting what the command line gave is none. */
    public <T> Settings with(Setting<T> setting, T value) {
        boolean accepted = isGiven(setting) && valueIn(given, setting).equals(value);
        SettingValues remembered = accepted ? chosen : chosen.with(setting, value, Set.of());
        return new Settings(
                locale, aids, returning, given, remembered, current.with(setting, value, answered), answered);
    }

    /** A value for now, which is not remembered. */
    public <T> Settings offering(Setting<T> setting, T value) {
        return new Settings(locale, aids, returning, given, chosen, current.with(setting, value, answered), answered);
    }

    public Settings offering(Rules rules) {
        return offering(Setting.SIZE, rules.size())
                .offering(Setting.SHIPS, rules.ships())
                .offering(Setting.SPACING, rules.spacing())
                .offering(Setting.TURNS, rules.turns());
    }

    /** An option of the command line. It wins over what is remembered, and answers the setting's question. */
    public <T> Settings given(Setting<T> setting, T value) {
        Set<Setting<?>> all = new HashSet<>(answered);
        all.add(setting);
        return new Settings(
                locale,
                aids,
                returning,
                given.with(setting, value, all),
                chosen,
                current.with(setting, value, all),
                all);
    }

    private boolean isGiven(Setting<?> setting) {
        return given.has(setting) || (setting.isPartOfPreset() && given.has(Setting.RULES));
    }

    public boolean isAnswered(Setting<?> setting) {
        return answered.contains(setting);
    }

    public Settings askingEverything() {
        return new Settings(locale, aids, returning, given, chosen, current, Set.of());
    }

    public Settings withAids(Set<Aid> others) {
        return new Settings(locale, others, returning, given, chosen, current, answered);
    }

    public Settings withName(Side side, String name) {
        Pair<String> remembered = valueIn(chosen, Setting.NAMES).with(side, name);
        return with(Setting.NAMES, remembered)
                .offering(Setting.NAMES, get(Setting.NAMES).with(side, name));
    }

    /** The choice that many steps on from the present one, going round. */
    public <T> Settings cycle(Setting<T> setting, int steps) {
        List<T> choices = setting.choices();
        return choices.isEmpty()
                ? this
                : with(setting, choices.get(Math.floorMod(choices.indexOf(get(setting)) + steps, choices.size())));
    }

    /** Forgets every choice, and keeps the command line's options. */
    public Settings reset() {
        SettingValues launch = given.has(Setting.LANGUAGE) ? given : given.with(Setting.LANGUAGE, locale, Set.of());
        return new Settings(locale, aids, returning, given, SettingValues.NONE, launch, answered);
    }

    /** The choices as the settings file holds them. */
    public Map<String, String> remembered() {
        Map<String, String> lines = new LinkedHashMap<>();
        Setting.all().forEach(setting -> spelled(setting).ifPresent(value -> lines.put(setting.key(), value)));
        return lines;
    }

    private <T> Optional<String> spelled(Setting<T> setting) {
        return chosen.get(setting).map(setting.spelling().write());
    }

    /** With the choices of an earlier run; empty if a value is damaged. Unknown keys may be a later release's. */
    public Optional<Settings> recalling(Map<String, String> lines) {
        Optional<Settings> settings = Optional.of(this);
        for (Setting<?> setting : Setting.all()) {
            String text = lines.get(setting.key());
            settings = text == null ? settings : settings.flatMap(sofar -> sofar.recalling(setting, text));
        }
        return settings;
    }

    private <T> Optional<Settings> recalling(Setting<T> setting, String text) {
        return setting.spelling()
                .read()
                .apply(text)
                .map(value -> new Settings(
                        locale,
                        aids,
                        true,
                        given,
                        chosen.with(setting, value, Set.of()),
                        isGiven(setting) ? current : current.with(setting, value, answered),
                        answered));
    }

    /** The settings under which a rematch of that game would be played. */
    public Settings forRematchOf(GameRecord record) {
        Rules played = record.game().rules();
        Optional<Preset> preset = Stream.of(Preset.values())
                .filter(each -> each.rules().equals(played))
                .findFirst();
        // A record says who began, not whether lots were drawn.
        Starter starter = preset.map(Preset::starter)
                .filter(Starter.RANDOM::equals)
                .orElse(record.game().first() == Side.ONE ? Starter.ONE : Starter.TWO);
        return askingEverything()
                .offering(Setting.RULES, preset.orElse(get(Setting.RULES)))
                .offering(played)
                .offering(Setting.STARTER, starter)
                .offering(
                        Setting.NAMES,
                        Pair.of(side -> record.players().get(side).name()))
                .offering(Setting.OPPONENT, Opponent.of(record.players().two()))
                .withAids(record.aids());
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
        return new Rules(get(Setting.SIZE), get(Setting.SHIPS), get(Setting.SPACING), get(Setting.TURNS));
    }

    public Pair<Player> players() {
        Pair<String> names = get(Setting.NAMES);
        if (get(Setting.OPPONENT) == Opponent.GUEST && !isGiven(Setting.NAMES)) {
            // The name remembered for the second seat may be anybody's but this guest's.
            names = names.with(Side.TWO, "");
        }
        return new Pair<>(
                Player.human(names.one()),
                get(Setting.OPPONENT).level().map(Player::computer).orElse(Player.human(names.two())));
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
