/** Setting a game up: the welcome, the options, the ocean, the ships and their placing. */
package battleship.flow.setup;
