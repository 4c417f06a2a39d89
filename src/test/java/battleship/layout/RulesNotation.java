package battleship.layout;

import battleship.game.Keyword;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import java.util.Arrays;

/** A short way to write rules. */
public final class RulesNotation {
    private RulesNotation() {}

    /** Ocean, spacing, then {@code classic}, {@code polish} or counts by length: {@code "10x10 touch 24x4 2x2"}. */
    public static Rules rules(String text) {
        String[] words = text.split(" +");
        int[] sides = pair(words[0]);
        ShipSet ships = ShipSet.of();
        for (String word : Arrays.copyOfRange(words, 2, words.length)) {
            ships = switch (word) {
                case "classic" -> ShipSet.CLASSIC;
                case "polish" -> ShipSet.POLISH;
                default -> ships.with(typeOfLength(pair(word)[1]), pair(word)[0]);
            };
        }
        Spacing spacing = Keyword.find(Spacing.values(), words[1]).orElseThrow();
        return new Rules(new Size(sides[0], sides[1]), ships, spacing, Turns.ALTERNATE);
    }

    private static int[] pair(String word) {
        return Arrays.stream(word.split("x")).mapToInt(Integer::parseInt).toArray();
    }

    private static ShipType typeOfLength(int length) {
        return Arrays.stream(ShipType.values())
                .filter(type -> type.length() == length)
                .findFirst()
                .orElseThrow();
    }
}
