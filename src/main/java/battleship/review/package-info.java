/**
 * The coach. It rates each shot on what the shooter knew at the time, and separates skill from luck. Start with {@link
 * battleship.review.Review}; {@code ShotJudge} does the rating, and {@code Verdict} says why the winner won.
 */
package battleship.review;
