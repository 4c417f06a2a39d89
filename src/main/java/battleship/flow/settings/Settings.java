package battleship.flow.settings;

import battleship.flow.scene.Question;
import battleship.game.Aid;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.GameRecord;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the command line and the options menu decide before a game.
 *
 * @param rules their size and ships are the defaults that the questions offer
 * @param given the questions that the command line has answered, and that are skipped
 * @param opponent the computer's level, or null for a second human
 */
public record Settings(
        Language language,
        Preset preset,
        Rules rules,
        Starter starter,
        Set<Question> given,
        Pair<String> names,
        @Nullable Level opponent,
        Set<Aid> aids) {
    public static Settings defaults(Language language) {
        Preset preset = Preset.CLASSIC;
        return new Settings(
                language, preset, preset.rules(), preset.starter(), Set.of(), new Pair<>("", ""), null, Set.of());
    }

    /** The settings under which a rematch of that game would be played. */
    public Settings of(GameRecord record) {
        Rules played = record.game().rules();
        Starter same = record.game().first() == Side.ONE ? Starter.ONE : Starter.TWO;
        Preset variant = preset;
        for (Preset candidate : Preset.values()) {
            if (candidate.rules().equals(played)) {
                variant = candidate;
                // A record says who began, not whether lots were drawn.
                same = candidate.starter() == Starter.RANDOM ? Starter.RANDOM : same;
            }
        }
        Pair<String> playerNames = Pair.of(side -> record.players().get(side).name());
        Level level = record.players().two() instanceof Player.Computer computer ? computer.level() : null;
        return new Settings(language, variant, played, same, Set.of(), playerNames, level, record.aids());
    }

    public Pair<Player> players() {
        return new Pair<>(
                Player.human(names.one()), opponent == null ? Player.human(names.two()) : Player.computer(opponent));
    }

    /** Aids lapse when a human takes the computer's seat. */
    public Set<Aid> aidsInForce() {
        return opponent == null ? Set.of() : aids;
    }

    public Settings with(Language other) {
        return new Settings(other, preset, rules, starter, given, names, opponent, aids);
    }

    /** Takes the preset whole, except for what the command line has given. */
    public Settings with(Preset other) {
        Rules next = other.rules();
        next = given.contains(Question.SIZE) ? next.with(rules.size()) : next;
        next = given.contains(Question.SHIP_SET) ? next.with(rules.ships()) : next;
        return new Settings(language, other, next, other.starter(), given, names, opponent, aids);
    }

    public Settings with(Rules other) {
        return new Settings(language, preset, other, starter, given, names, opponent, aids);
    }

    public Settings with(Starter other) {
        return new Settings(language, preset, rules, other, given, names, opponent, aids);
    }

    public Settings withName(Side side, String name) {
        return new Settings(language, preset, rules, starter, given, names.with(side, name), opponent, aids);
    }

    public Settings withOpponent(@Nullable Level level) {
        return new Settings(language, preset, rules, starter, given, names, level, aids);
    }

    public Settings askingEverything() {
        return new Settings(language, preset, rules, starter, Set.of(), names, opponent, aids);
    }
}
