package battleship.game;

import java.util.ArrayList;
import java.util.List;

/** Who plays the second side: a person, or the computer at a level. */
public sealed interface Opponent extends Keyword permits Opponent.Person, Level {
    enum Person implements Opponent {
        HUMAN,
        /** A human at another terminal, for whom this one hosts. */
        GUEST
    }

    Opponent HUMAN = Person.HUMAN;
    Opponent GUEST = Person.GUEST;

    /** Scripts rely on the order, so the guest stays fifth, and levels beyond the third come after. */
    static List<Opponent> all() {
        List<Opponent> all = new ArrayList<>(List.of(Level.values()));
        all.add(0, HUMAN);
        all.add(4, GUEST);
        return List.copyOf(all);
    }

    static Opponent of(Player player) {
        return player instanceof Player.Computer computer ? computer.level() : HUMAN;
    }
}
