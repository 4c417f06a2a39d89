/** The pages of the review, with their charts and lists. */
package battleship.screen.review;
