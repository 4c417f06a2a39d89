package battleship.flow.scene;

import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Spacing;
import battleship.game.Translatable;
import battleship.layout.Fit;
import battleship.record.format.Fault;
import java.nio.file.Path;
import java.util.List;

/**
 * A sentence for the player, such as {@code Message.problem("outOfRange", 1, 7)}. A new message needs only its key in
 * the text files. Write the key as a literal in the call, so that {@code TextKeysTest} can check it and its arguments.
 */
public record Message(String key, Role role, List<Object> arguments) implements Notice, Translatable {
    // These are constants because front ends recognise them and treat them specially.
    public static final Message BATTLE_BEGINS = news("battleBegins");
    public static final Message RESUMED = news("resumed");
    public static final Message HEAT_ON = news("heatOn");
    public static final Message LAST_MISTAKE = news("lastMistake");

    public static Message news(String key, Object... arguments) {
        return new Message(key, Role.NEWS, List.of(arguments));
    }

    public static Message problem(String key, Object... arguments) {
        return new Message(key, Role.PROBLEM, List.of(arguments));
    }

    public static Message aside(String key, Object... arguments) {
        return new Message(key, Role.ASIDE, List.of(arguments));
    }

    public static Message refused(Refusal refusal) {
        return new Message(refusal.key(), Role.PROBLEM, refusal.arguments());
    }

    /** Why the ships do not fit on the ocean. For ships that do fit, it says how much room they take. */
    public static Message fit(Rules rules, Fit fit) {
        if (fit == Fit.TOO_LITTLE_ROOM && rules.spacing() == Spacing.APART) {
            return problem("fit.gaps", rules.size());
        }
        List<ShipType> types = rules.ships().types();
        ShipType longest = types.isEmpty() ? ShipType.PATROL_BOAT : types.get(0);
        return problem(
                "fit." + fit.name(),
                rules.size(),
                rules.ships().cells(),
                rules.size().area(),
                longest);
    }

    /** The line is 0 when the fault concerns the whole file. */
    public static Message unreadable(Path file, int line, Fault fault) {
        return problem(line > 0 ? "unreadable.line" : "unreadable", file, line, fault);
    }
}
