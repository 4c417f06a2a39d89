/** What people tend to do when they hide and when they search, and how that is learned from their finished games. */
package battleship.habit;
