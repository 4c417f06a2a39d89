/** Looking back: the saved games, the records and the review. */
package battleship.flow.review;
