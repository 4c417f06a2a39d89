/** What the pages of the review draw beside the oceans. */
package battleship.screen.review;
