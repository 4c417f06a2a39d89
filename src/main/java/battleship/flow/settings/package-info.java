/** What is decided before a game, and which of it is remembered. */
package battleship.flow.settings;
