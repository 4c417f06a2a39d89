/** The phases that look at past games. {@code BrowsingGames} lists them, and {@code Replaying} opens a review. */
package battleship.flow.review;
