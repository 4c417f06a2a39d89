package battleship.cli;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.ShipSet;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.layout.Fit;
import battleship.text.RefusalText;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options about the game itself. One that was not given is null. */
final class RuleOptions {
    @Option(names = "--rules", paramLabel = "PRESET", converter = Presets.class, completionCandidates = Presets.class)
    private @Nullable Preset preset;

    @Option(names = "--size", paramLabel = "WxH", converter = Converters.ToSize.class)
    private @Nullable Size size;

    @Option(
            names = "--ships",
            paramLabel = "SET",
            converter = Converters.ToShipSet.class,
            completionCandidates = Converters.ToShipSet.class)
    private @Nullable ShipSet ships;

    // Completion keeps an option's values in a variable named after its label, so no two choices share one.
    @Option(names = "--spacing", paramLabel = "GAP", converter = Spacings.class, completionCandidates = Spacings.class)
    private @Nullable Spacing spacing;

    @Option(names = "--turns", paramLabel = "RULE", converter = TurnRules.class, completionCandidates = TurnRules.class)
    private @Nullable Turns turns;

    @Option(names = "--first", paramLabel = "PLAYER", converter = Starters.class, completionCandidates = Starters.class)
    private @Nullable Starter starter;

    @Option(names = "--seed", paramLabel = "N", converter = Converters.ToSeed.class)
    @Nullable
    Seed seed;

    /** The defaults, overridden by each option that was given. */
    Settings settings(Settings defaults, PlayerOptions players) {
        Settings settings = defaults.withAids(players.aids());
        settings = given(settings, Setting.RULES, preset);
        settings = given(settings, Setting.SIZE, size);
        settings = given(settings, Setting.SHIPS, ships);
        settings = given(settings, Setting.of(Rule.SPACING), spacing);
        settings = given(settings, Setting.of(Rule.TURNS), turns);
        settings = given(settings, Setting.STARTER, starter);
        settings = given(settings, Setting.NAMES, players.names);
        settings = given(settings, Setting.OPPONENT, players.opponent == null ? null : Opponent.of(players.opponent));
        if (ships != null) {
            requireFit(size != null ? settings.rules() : settings.rules().with(new Size(Size.MAX_SIDE, Size.MAX_SIDE)));
        }
        return settings;
    }

    static <T> Settings given(Settings settings, Setting<T> setting, @Nullable T value) {
        return value == null ? settings : settings.given(setting, value);
    }

    boolean isAnyGiven() {
        return Stream.of(preset, size, ships, spacing, turns, starter, seed).anyMatch(Objects::nonNull);
    }

    Seed seedOrRandom() {
        return seed == null ? randomSeed() : seed;
    }

    static Seed randomSeed() {
        return new Seed(new SplittableRandom().nextLong() >>> 1);
    }

    static void requireFit(Rules rules) {
        Fit fit = Fit.of(rules);
        if (fit != Fit.FITS) {
            throw Failure.usage(texts -> new RefusalText(texts).fit(rules, fit));
        }
    }

    static final class Presets extends WordConverter.OfKeywords<Preset> {
        Presets() {
            super(Preset.values());
        }
    }

    static final class Spacings extends WordConverter.OfKeywords<Spacing> {
        Spacings() {
            super(Spacing.values());
        }
    }

    static final class TurnRules extends WordConverter.OfKeywords<Turns> {
        TurnRules() {
            super(Turns.values());
        }
    }

    static final class Starters extends WordConverter<Starter> {
        Starters() {
            add("1", Starter.ONE);
            add("2", Starter.TWO);
            add("random", Starter.RANDOM);
        }
    }
}
