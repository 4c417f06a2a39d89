/** The pages for saved games and their review. Start with {@code OverviewPage}, which opens a review. */
package battleship.screen.review;
