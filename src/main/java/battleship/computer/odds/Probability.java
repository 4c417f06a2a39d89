package battleship.computer.odds;

/** Arithmetic on chances that gives the same bits on every JVM, which {@link Math#pow} does not promise. */
public final class Probability {
    /** Replaces a chance that is estimated at zero, because only a proof may rule a place out. */
    public static final double EPSILON = 1e-6;

    private static final double LOG_OF_TWO = StrictMath.log(2);

    private Probability() {}

    /** One outcome's term in the entropy of a question, in bits. */
    public static double bits(double chance) {
        return chance > 0 ? -chance * StrictMath.log(chance) / LOG_OF_TWO : 0;
    }

    public static double power(double base, int exponent) {
        if (exponent <= 1) {
            return exponent == 1 ? base : 1;
        }
        return power(base * base, exponent / 2) * (exponent % 2 == 1 ? base : 1);
    }

    /** The chance that all of some independent trials succeed. 2.5 trials means two, and a third half of the time. */
    public static double allOf(double chance, double trials) {
        int sure = (int) trials;
        return power(chance, sure) * (1 - (trials - sure) * (1 - chance));
    }
}
