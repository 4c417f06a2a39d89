package battleship.game;

import java.util.List;
import java.util.stream.Stream;

/** Who plays the second side: a person, or the computer at a level. */
public sealed interface Opponent extends Keyword permits Opponent.Person, Level {
    enum Person implements Opponent {
        HUMAN,
        /** A human at another terminal, for whom this one hosts. */
        GUEST
    }

    Opponent HUMAN = Person.HUMAN;
    Opponent GUEST = Person.GUEST;

    static List<Opponent> all() {
        return Stream.<Opponent>concat(Stream.of(Person.values()), Stream.of(Level.values()))
                .toList();
    }

    static Opponent of(Player player) {
        return player instanceof Player.Computer computer ? computer.level() : HUMAN;
    }
}
