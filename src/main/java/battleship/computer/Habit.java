package battleship.computer;

/** A way in which people place their ships: how common it is, and how much it likes each zone. */
enum Habit {
    NONE(0.976, 1, 1, 1),
    LEANS_TO_RIM(0.005, 5, 1.5, 1),
    HUGS_RIM(0.014, 1000, 2, 1),
    SHUNS_RIM(0.005, 0.03, 0.1, 1);

    private final double share;
    private final double rim;
    private final double shore;
    private final double openSea;

    Habit(double share, double rim, double shore, double openSea) {
        this.share = share;
        this.rim = rim;
        this.shore = shore;
        this.openSea = openSea;
    }

    /** The chance that an unknown opponent has this habit. Small ones cost next to nothing when they are wrong. */
    double share() {
        return share;
    }

    double liking(Zone zone) {
        return switch (zone) {
            case RIM -> rim;
            case SHORE -> shore;
            case OPEN_SEA -> openSea;
        };
    }

    /** The mean liking for ships that are spread over the zones in these proportions; 1 if there is no ship. */
    double liking(double[] shipsByZone) {
        double ships = 0;
        double liking = 0;
        for (Zone zone : Zone.values()) {
            ships += shipsByZone[zone.ordinal()];
            liking += shipsByZone[zone.ordinal()] * liking(zone);
        }
        return ships > 0 ? liking / ships : 1;
    }
}
