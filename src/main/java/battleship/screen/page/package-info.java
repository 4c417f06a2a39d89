/** What every page is, and the one that shows nothing. */
package battleship.screen.page;
