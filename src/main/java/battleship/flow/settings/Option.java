package battleship.flow.settings;

import battleship.flow.scene.Seat;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Side;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import java.util.List;

/** The entries of the options menu. Scripts rely on their numbers: add at the end. */
public enum Option {
    OPPONENT,
    RULES,
    NAMES,
    LANGUAGE,
    SPACING,
    TURNS,
    STARTER;

    /** The first of the opponents, before the computer's levels. */
    public enum Human {
        HUMAN
    }

    /** The values to choose from; names are typed instead. */
    public Enum<?>[] choices() {
        return switch (this) {
            case OPPONENT -> new Enum<?>[] {Human.HUMAN, Level.EASY, Level.NORMAL, Level.HARD};
            case RULES -> Preset.values();
            case NAMES -> new Enum<?>[0];
            case LANGUAGE -> Language.values();
            case SPACING -> Spacing.values();
            case TURNS -> Turns.values();
            case STARTER -> Starter.values();
        };
    }

    public Object valueIn(Settings settings) {
        return switch (this) {
            case OPPONENT -> settings.opponent() == null ? Human.HUMAN : settings.opponent();
            case RULES -> settings.preset();
            case NAMES -> List.of(Seat.of(settings.players(), Side.ONE), Seat.of(settings.players(), Side.TWO));
            case LANGUAGE -> settings.language();
            case SPACING -> settings.rules().spacing();
            case TURNS -> settings.rules().turns();
            case STARTER -> settings.starter();
        };
    }

    public Settings choose(Settings settings, Enum<?> value) {
        return switch (this) {
            case OPPONENT -> settings.withOpponent(value instanceof Level level ? level : null);
            case RULES -> settings.with((Preset) value);
            case NAMES -> settings;
            case LANGUAGE -> settings.with((Language) value);
            case SPACING -> settings.with(settings.rules().with((Spacing) value));
            case TURNS -> settings.with(settings.rules().with((Turns) value));
            case STARTER -> settings.with((Starter) value);
        };
    }

    public Settings cycle(Settings settings, int steps) {
        List<Object> choices = List.of((Object[]) choices());
        int current = choices.indexOf(valueIn(settings));
        return current < 0 ? settings : choose(settings, choices()[Math.floorMod(current + steps, choices.size())]);
    }
}
