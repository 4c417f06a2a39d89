package battleship.computer;

/**
 * The limits on the work for one position. They are counts, so that no result depends on the clock.
 *
 * @param censusSteps how many berths an exact count may try before it gives up
 * @param crowdingRounds how often the ships adjust to one another
 * @param explanations about how many ways to explain the hits are weighed
 */
record Effort(int censusSteps, int crowdingRounds, int explanations) {}
