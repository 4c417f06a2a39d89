/**
 * Learns from finished games where a player tends to hide ships and to search. Start with {@link
 * battleship.habit.Habits}, which the rival uses to aim and to hide, and the review uses to describe a player.
 */
package battleship.habit;
