package battleship.computer.odds;

/**
 * The limits on the work for one position. They are counts, so that no result depends on the clock.
 *
 * @param countingSteps how many places an exact count may try before it gives up
 * @param propagationRounds how often the ships adjust to one another
 * @param explanations about how many ways to explain the hits are weighed
 */
public record WorkLimits(int countingSteps, int propagationRounds, int explanations) {}
