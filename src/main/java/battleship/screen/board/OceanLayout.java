package battleship.screen.board;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Footer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a window is shared between the oceans and what is said about them. It follows from the window, the ocean's size
 * and the page's needs alone, so nothing moves between turns.
 *
 * @param panels from left to right, or from top to bottom
 * @param aside for a list or the log; without rows if the oceans leave no room and the page needs none
 */
public record OceanLayout(List<Panel> panels, Area aside, Area prompt) {

    /**
     * What a page must have beside its oceans.
     *
     * @param larger the side whose ocean may be the larger; null if neither may
     * @param largest no cell is to be larger
     */
    public record Needs(
            int oceans,
            @Nullable Side larger,
            int promptRows,
            int asideColumns,
            int asideRows,
            @Nullable CellShape largest) {
        /** Two people at one keyboard get equal oceans. A lone player's target may grow at the cost of their own. */
        public static Needs ofBattle(@Nullable Side viewer) {
            return new Needs(2, viewer == null ? null : viewer.other(), 3, 0, 0, null);
        }

        public static Needs ofOneOcean(int asideColumns, int asideRows) {
            return new Needs(1, null, Footer.USUAL_ROWS, asideColumns, asideRows, null);
        }
    }

    /** Frame after frame asks the same, and the weighing would be a quarter of each frame's garbage. */
    private static volatile Map<List<Object>, OceanLayout> latest = Map.of();

    /** Weighs every arrangement at every shape of cell, and takes the best. */
    public static OceanLayout best(Area body, Size size, Needs needs) {
        List<Object> asked = List.of(body, size, needs);
        OceanLayout layout = latest.get(asked);
        if (layout == null) {
            layout = weigh(body, size, needs);
            latest = Map.of(asked, layout);
        }
        return layout;
    }

    private static OceanLayout weigh(Area body, Size size, Needs needs) {
        Arrangement best = null;
        double bestWorth = 0;
        for (Pair<CellShape> shapes : shapes(body, size, needs)) {
            for (Arrangement.Form form : Arrangement.Form.values()) {
                Arrangement arrangement = new Arrangement(body, size, needs, form, shapes);
                double worth = arrangement.worth();
                if (worth > bestWorth) {
                    best = arrangement;
                    bestWorth = worth;
                }
            }
        }
        return new Allotment(Objects.requireNonNull(best, "The smallest window holds every ocean"), body, needs)
                .layout();
    }

    /** Equal shapes, and where one ocean may be the larger, each with those down to half its width. */
    private static List<Pair<CellShape>> shapes(Area body, Size size, Needs needs) {
        CellShape largest = Objects.requireNonNullElse(
                needs.largest(),
                new CellShape(body.width() / size.width(), Math.max(1, body.height() / size.height())));
        List<CellShape> shapes = CellShape.ALL.stream()
                .filter(shape -> shape.width() <= largest.width() && shape.height() <= largest.height())
                .toList();
        List<Pair<CellShape>> pairs = new ArrayList<>();
        for (CellShape large : shapes) {
            for (CellShape small : needs.larger() == null ? List.of(large) : shapes) {
                if (small.width() <= large.width()
                        && 2 * small.width() >= large.width() - 1
                        && small.height() <= large.height()) {
                    pairs.add(needs.larger() == Side.ONE ? new Pair<>(large, small) : new Pair<>(small, large));
                }
            }
        }
        return pairs;
    }

    /** Player 1 keeps the left, or the top. */
    public Panel panel(Side owner) {
        return panels.get(Math.min(owner.ordinal(), panels.size() - 1));
    }
}
