package battleship.text;

import battleship.game.Coordinate;
import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Spacing;
import battleship.layout.Fit;
import battleship.record.format.Fault;
import java.nio.file.Path;
import java.util.List;

/** Says why a move, a set or a file is refused. */
public record RefusalText(Translations texts) {
    public String refusal(Refusal refusal) {
        if (refusal instanceof Refusal.Overlaps it) {
            return texts.say("refusal.overlaps", it.other().type(), it.other());
        } else if (refusal instanceof Refusal.Touches it) {
            return texts.say("refusal.touches", it.other().type(), it.other());
        } else if (refusal instanceof Refusal.Outside it) {
            return texts.say("refusal.outside", it.size().lastCell());
        }
        return texts.sentence(refusal);
    }

    String wrongEnds(ShipType type, Coordinate start, Coordinate end) {
        int columns = Math.abs(end.column() - start.column());
        int rows = Math.abs(end.row() - start.row());
        return texts.say(
                columns > 0 && rows > 0 ? "ends.diagonal" : "ends.distance", type, start, end, columns + rows + 1);
    }

    public String fit(Rules rules, Fit fit) {
        List<ShipType> types = rules.ships().types();
        ShipType longest = types.isEmpty() ? ShipType.PATROL_BOAT : types.get(0);
        boolean gaps = fit == Fit.TOO_LITTLE_ROOM && rules.spacing() == Spacing.APART;
        return texts.say(
                gaps ? "fit.gaps" : "fit." + fit.name(),
                rules.size(),
                rules.ships().cells(),
                rules.size().area(),
                longest);
    }

    /** The line is 0 when the fault concerns the whole file. */
    public String unreadable(Path file, int line, Fault fault) {
        return texts.say(line > 0 ? "unreadable.line" : "unreadable", file, line, fault(fault));
    }

    private String fault(Fault fault) {
        if (fault instanceof Fault.Illegal it) {
            return refusal(it.refusal());
        } else if (fault instanceof Fault.WrongResult it) {
            return texts.say("fault.wrongResult", it.cell(), new NoticeText(texts).outcome(it.actual()));
        } else if (fault instanceof Fault.TooLarge it) {
            return it.maxBytes() < 1_000_000
                    ? texts.say("fault.tooLarge.kB", it.maxBytes() / 1000)
                    : texts.say("fault.tooLarge.MB", it.maxBytes() / 1_000_000);
        }
        return fault instanceof Fault.Plain plain ? texts.say("fault." + plain.name()) : texts.sentence(fault);
    }
}
