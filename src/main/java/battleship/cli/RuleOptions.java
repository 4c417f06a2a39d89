package battleship.cli;

import battleship.flow.scene.Question;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.ShipSet;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.layout.Fit;
import battleship.text.RefusalText;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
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
        Settings base = preset == null ? defaults : defaults.with(preset);
        Rules rules = new Rules(
                Objects.requireNonNullElse(size, base.rules().size()),
                Objects.requireNonNullElse(ships, base.rules().ships()),
                Objects.requireNonNullElse(spacing, base.rules().spacing()),
                Objects.requireNonNullElse(turns, base.rules().turns()));
        Set<Question> answered = new HashSet<>();
        if (size != null) {
            answered.add(Question.SIZE);
        }
        if (ships != null) {
            answered.add(Question.SHIP_SET);
            requireFit(size != null ? rules : rules.with(new Size(Size.MAX_SIDE, Size.MAX_SIDE)));
        }
        Player opponent =
                Objects.requireNonNullElse(players.opponent, base.players().two());
        Level level = opponent instanceof Player.Computer computer ? computer.level() : null;
        if (level == null && !players.aids().isEmpty()) {
            throw Failure.usage("usage.aid");
        }
        return new Settings(
                base.language(),
                base.preset(),
                rules,
                Objects.requireNonNullElse(starter, base.starter()),
                answered,
                Objects.requireNonNullElse(players.names, base.names()),
                level,
                players.aids());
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

    static final class Presets extends Choice.OfKeywords<Preset> {
        Presets() {
            super(Preset.values());
        }
    }

    static final class Spacings extends Choice.OfKeywords<Spacing> {
        Spacings() {
            super(Spacing.values());
        }
    }

    static final class TurnRules extends Choice.OfKeywords<Turns> {
        TurnRules() {
            super(Turns.values());
        }
    }

    static final class Starters extends Choice<Starter> {
        Starters() {
            add("1", Starter.ONE);
            add("2", Starter.TWO);
            add("random", Starter.RANDOM);
        }
    }
}
