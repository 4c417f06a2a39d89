/** The pages before a game: the welcome, the options, the ocean and the fleet. */
package battleship.screen.setup;
