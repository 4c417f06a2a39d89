package battleship.review;

import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Mark;
import battleship.game.ShipType;
import battleship.game.Spacing;
import battleship.game.TargetView;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tells what sets a cell apart from the best one of a position. */
final class MistakeFinder {
    /** The centre holds this share of all the chances, so it widens as it is shot. */
    private static final double CENTRAL_SHARE = 0.15;

    /** A hit calls for a shot when a cell beside it has this share of the best chance, which may be further along. */
    private static final double NEARLY_BEST = 0.8;

    private static final int[][] SIDES = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    private static final int[][] CORNERS = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

    private final TargetView view;
    private final Heatmap heatmap;
    private final Coordinate best;
    private final Set<Coordinate> contacts;
    private final int shortestAfloat;
    private final boolean apart;
    private final boolean hitCalls;
    private final double edgeOfCentre;

    /** @param open the cells that the shot could have gone to */
    MistakeFinder(TargetView view, Heatmap heatmap, List<Coordinate> open, Coordinate best) {
        this.view = view;
        this.heatmap = heatmap;
        this.best = best;
        contacts = view.contacts().stream().flatMap(List::stream).collect(Collectors.toSet());
        shortestAfloat =
                view.afloat().types().stream().mapToInt(ShipType::length).min().orElseThrow();
        apart = view.rules().spacing() == Spacing.APART;
        hitCalls = open.stream()
                .anyMatch(
                        cell -> heatmap.chance(cell) >= NEARLY_BEST * heatmap.chance(best) && isBeside(Mark.HIT, cell));
        edgeOfCentre = edgeOfCentre(open);
    }

    private double edgeOfCentre(List<Coordinate> open) {
        double left = CENTRAL_SHARE * open.stream().mapToDouble(heatmap::chance).sum();
        for (Coordinate cell : open.stream()
                .sorted(Comparator.comparingDouble(this::offCentre))
                .toList()) {
            left -= heatmap.chance(cell);
            if (left <= 0) {
                return offCentre(cell);
            }
        }
        return 0;
    }

    /** Whether a hit or a contact is to be followed up. Otherwise the shot is a search. */
    boolean isFinishing() {
        return hitCalls || contacts.contains(best);
    }

    /** The most specific kind that is true of an unshot cell. */
    MistakeKind kindOf(Coordinate cell) {
        return kindsOf(cell).iterator().next();
    }

    /** Every kind that is true of an unshot cell, in their order, but only one proof that it is water. */
    Set<MistakeKind> kindsOf(Coordinate cell) {
        Set<MistakeKind> kinds = EnumSet.noneOf(MistakeKind.class);
        boolean water = heatmap.isImpossible(cell);
        if (water) {
            kinds.add(proof(cell));
        }
        if (hitCalls) {
            // A shot at a hit's corner was meant for that ship too.
            if (!touches(Mark.HIT, cell)) {
                kinds.add(MistakeKind.WOUNDED_SHIP_LEFT);
            } else if (!water) {
                kinds.add(MistakeKind.WRONG_SIDE_OF_HIT);
            }
        } else if (!contacts.contains(best)) {
            addSearchKinds(cell, kinds);
        } else {
            kinds.add(contacts.contains(cell) ? MistakeKind.LIKELIER_AREA_IGNORED : MistakeKind.CONTACT_LEFT);
        }
        return kinds;
    }

    private MistakeKind proof(Coordinate cell) {
        if (view.mark(cell) == Mark.DEDUCED) {
            return apart && touches(Mark.SUNK, cell) ? MistakeKind.CLEARED_BY_WRECK : MistakeKind.CLEARED_BY_SONAR;
        } else if (apart && isAtACorner(Mark.HIT, cell)) {
            return MistakeKind.CORNER_OF_HIT;
        } else if (longestGap(cell) < shortestAfloat) {
            return MistakeKind.GAP_TOO_SMALL;
        }
        return view.afloat().total() == 1 && hitCalls ? MistakeKind.OUT_OF_REACH : MistakeKind.NO_SHIP_POSSIBLE;
    }

    private void addSearchKinds(Coordinate cell, Set<MistakeKind> kinds) {
        if (!apart && differs(cell, it -> touches(Mark.SUNK, it))) {
            kinds.add(MistakeKind.BESIDE_WRECK);
        }
        if (differs(cell, it -> isBeside(Mark.MISS, it))) {
            kinds.add(MistakeKind.BESIDE_MISS);
        }
        if (offCentre(cell) <= edgeOfCentre && offCentre(cell) < offCentre(best)) {
            kinds.add(MistakeKind.CENTRE);
        }
        if (differs(cell, this::isOnTheRim)) {
            kinds.add(MistakeKind.RIM);
        }
        kinds.add(MistakeKind.LIKELIER_AREA_IGNORED);
    }

    private boolean differs(Coordinate cell, Predicate<Coordinate> trait) {
        return trait.test(cell) && !trait.test(best);
    }

    /** The square of the distance from the middle, where half a side is 1. */
    private double offCentre(Coordinate cell) {
        double across =
                (2.0 * cell.column() + 1 - view.size().width()) / view.size().width();
        double down =
                (2.0 * cell.row() + 1 - view.size().height()) / view.size().height();
        return across * across + down * down;
    }

    private boolean isOnTheRim(Coordinate cell) {
        return isAny(cell, SIDES, near -> !view.size().contains(near));
    }

    private boolean isBeside(Mark mark, Coordinate cell) {
        return isAny(cell, SIDES, near -> view.shows(mark, near));
    }

    private boolean isAtACorner(Mark mark, Coordinate cell) {
        return isAny(cell, CORNERS, near -> view.shows(mark, near));
    }

    private boolean touches(Mark mark, Coordinate cell) {
        return isBeside(mark, cell) || isAtACorner(mark, cell);
    }

    private static boolean isAny(Coordinate cell, int[][] steps, Predicate<Coordinate> wanted) {
        for (int[] step : steps) {
            if (wanted.test(new Coordinate(cell.column() + step[0], cell.row() + step[1]))) {
                return true;
            }
        }
        return false;
    }

    private int longestGap(Coordinate cell) {
        int across = openCells(cell, Direction.LEFT) + 1 + openCells(cell, Direction.RIGHT);
        int down = openCells(cell, Direction.UP) + 1 + openCells(cell, Direction.DOWN);
        return Math.max(across, down);
    }

    /** How many cells follow in that direction before the edge, known water or a wreck. */
    private int openCells(Coordinate from, Direction direction) {
        Coordinate next = from.step(direction, 1);
        boolean open = view.shows(Mark.UNKNOWN, next) || view.shows(Mark.HIT, next);
        return open ? 1 + openCells(next, direction) : 0;
    }
}
