package battleship.theme;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Tile;
import battleship.flow.scene.View;
import battleship.game.Hits;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Sonar;
import battleship.game.Spacing;
import battleship.review.CellRating;
import battleship.review.ShotReview;
import java.util.List;

/** One symbol for each state of a cell, so that colour is never needed to tell them apart. */
public final class Symbols {
    private Symbols() {}

    public static String of(Tile tile) {
        return switch (tile) {
            case WATER -> "·";
            case SHIP -> "■";
            case PREVIEW -> "□";
            case AIMED -> "+";
            case MISS -> "○";
            case HIT -> "X";
            case WRECK -> "#";
            case DEDUCED -> "~";
            case WORSE -> "?";
            case BETTER -> "!";
        };
    }

    /** A chance as a percentage without its sign. With only two columns, a certainty is written "!!". */
    public static String percent(double chance, int columns) {
        String certain = columns > 2 ? "100" : "!!";
        return chance > 0.999_999 ? certain : String.valueOf(Math.max(1, Math.min(99, Math.round(chance * 100))));
    }

    /** The tiles that a legend explains under those rules. */
    public static List<Tile> legend(Rules rules) {
        return rules.spacing() == Spacing.APART || rules.get(Rule.SONAR) != Sonar.OFF
                ? List.of(Tile.SHIP, Tile.MISS, Tile.HIT, Tile.WRECK, Tile.DEDUCED)
                : List.of(Tile.SHIP, Tile.MISS, Tile.HIT, Tile.WRECK);
    }

    /** The types that a hit can name under those rules. A ship of one cell is left out, as it sinks at the first hit. */
    public static List<ShipType> namedTypes(Rules rules) {
        return rules.ships().types().stream()
                .filter(type -> type.length() > 1 && rules.get(Rule.HITS) == Hits.NAMED)
                .toList();
    }

    public static Ink inkOf(Notice notice) {
        if (notice instanceof Notice.Fired fired) {
            return fired.hasHit() ? Ink.HIT_TEXT : Ink.MISS_TEXT;
        }
        return notice.role() == Notice.Role.PROBLEM
                ? Ink.ERROR
                : notice instanceof Notice.Report ? Ink.PLAIN : Ink.STRONG;
    }

    public static Ink inkOf(ShotReview rating) {
        return rating.isLucky() ? Ink.ACCENT : inkOf(rating.cellRating());
    }

    public static Ink inkOfReply(View.Mistake view) {
        return view.latest() != null ? inkOf(view.latest()) : view.solved() ? Ink.GOOD : Ink.STRONG;
    }

    private static Ink inkOf(CellRating cellRating) {
        return switch (cellRating.grade()) {
            case BEST -> Ink.GOOD;
            case POOR -> Ink.ERROR;
            default -> Ink.STRONG;
        };
    }
}
