package battleship.cli;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Question;
import battleship.flow.settings.Option;
import battleship.flow.settings.Settings;
import battleship.game.Aid;
import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.layout.Fit;
import battleship.text.RefusalText;
import battleship.text.parse.AnswerParser;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the options about the game itself into settings. */
record RuleOptions(Arguments arguments) {
    Settings settings() throws Failure {
        Preset preset = arguments.choice(Flag.RULES, Preset.values(), Preset.CLASSIC);
        Rules rules = rules(preset);
        Set<Question> given = new HashSet<>();
        if (arguments.has(Flag.SIZE)) {
            given.add(Question.SIZE);
        }
        if (arguments.has(Flag.SHIPS)) {
            given.add(Question.SHIP_SET);
            requireFit(arguments.has(Flag.SIZE) ? rules : rules.with(new Size(Size.MAX_SIDE, Size.MAX_SIDE)));
        }
        Level opponent = opponent();
        Starter starter = arguments.choice(Flag.FIRST, Starter.values(), preset.starter());
        return new Settings(arguments.language(), preset, rules, starter, given, names(), opponent, aids(opponent));
    }

    static void requireFit(Rules rules) throws Failure {
        Fit fit = Fit.of(rules);
        if (fit != Fit.FITS) {
            throw Failure.usage(texts -> new RefusalText(texts).fit(rules, fit));
        }
    }

    private Rules rules(Preset preset) throws Failure {
        Rules base = preset.rules();
        return new Rules(
                arguments.has(Flag.SIZE) ? size(arguments.text(Flag.SIZE)) : base.size(),
                arguments.has(Flag.SHIPS) ? ships(arguments.text(Flag.SHIPS)) : base.ships(),
                arguments.choice(Flag.SPACING, Spacing.values(), base.spacing()),
                arguments.choice(Flag.TURNS, Turns.values(), base.turns()));
    }

    private @Nullable Level opponent() throws Failure {
        Enum<?>[] opponents = Option.OPPONENT.choices();
        return arguments.choice(Flag.VS, opponents, Option.Human.HUMAN) instanceof Level level ? level : null;
    }

    private static Size size(String text) throws Failure {
        Size size = AnswerParser.size(text) instanceof Intent.Dimensions sides
                ? Size.ifValid(sides.width(), sides.height()).orElse(null)
                : null;
        if (size == null) {
            throw Failure.usage("usage.size", text);
        }
        return size;
    }

    private static ShipSet ships(String text) throws Failure {
        if (text.equalsIgnoreCase("classic") || text.equalsIgnoreCase("polish")) {
            return text.equalsIgnoreCase("classic") ? ShipSet.CLASSIC : ShipSet.POLISH;
        }
        ShipSet ships = ShipSet.EMPTY;
        Set<ShipType> seen = new HashSet<>();
        for (String entry : text.split(",", -1)) {
            String[] parts = entry.split("=", -1);
            ShipType type = Keyword.find(ShipType.values(), parts[0].strip()).orElse(null);
            int count = parts.length == 2 && parts[1].strip().matches("[0-9]{1,9}")
                    ? Integer.parseInt(parts[1].strip())
                    : -1;
            if (type == null || !seen.add(type) || count < 0 || count > ShipSet.MAX_COUNT) {
                throw Failure.usage(
                        "usage.ships",
                        text,
                        Stream.of(ShipType.values()).map(Keyword::keyword).toList());
            }
            ships = ships.with(type, count);
        }
        return ships;
    }

    private Pair<String> names() throws Failure {
        String[] names = arguments.text(Flag.NAMES).split(",", -1);
        if (names.length > 2) {
            throw Failure.usage("usage.names");
        }
        return new Pair<>(names[0], names.length == 2 ? names[1] : "");
    }

    private Set<Aid> aids(@Nullable Level opponent) throws Failure {
        Set<Aid> aids = new HashSet<>();
        if (arguments.has(Flag.REVEAL)) {
            aids.add(Aid.REVEAL);
        }
        if (arguments.has(Flag.SUPER_INSTINCT)) {
            aids.add(Aid.SUPER_INSTINCT);
        }
        if (opponent == null && !aids.isEmpty()) {
            throw Failure.usage("usage.aid");
        }
        return aids;
    }
}
