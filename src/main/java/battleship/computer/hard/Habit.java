package battleship.computer.hard;

/** A way in which people place their ships: its prior, and the weight that it gives to a place in each zone. */
enum Habit {
    NONE(0.976, 1, 1, 1),
    PREFERS_RIM(0.005, 5, 1.5, 1),
    KEEPS_TO_RIM(0.014, 1000, 2, 1),
    AVOIDS_RIM(0.005, 0.03, 0.1, 1);

    private final double prior;
    private final double rim;
    private final double endOnRim;
    private final double inner;

    Habit(double prior, double rim, double endOnRim, double inner) {
        this.prior = prior;
        this.rim = rim;
        this.endOnRim = endOnRim;
        this.inner = inner;
    }

    /** The chance that an unknown opponent has this habit. A small prior costs next to nothing when it is wrong. */
    double prior() {
        return prior;
    }

    double weight(Zone zone) {
        return switch (zone) {
            case RIM -> rim;
            case END_ON_RIM -> endOnRim;
            case INNER -> inner;
        };
    }

    /** The mean weight for ships that are spread over the zones in these proportions; 1 if there is no ship. */
    double weight(double[] shipsByZone) {
        double ships = 0;
        double weight = 0;
        for (Zone zone : Zone.values()) {
            ships += shipsByZone[zone.ordinal()];
            weight += shipsByZone[zone.ordinal()] * weight(zone);
        }
        return ships > 0 ? weight / ships : 1;
    }
}
