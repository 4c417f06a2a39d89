/** The phases before the first shot: the options, the ocean, the ships and their places. Start at {@code Welcome}. */
package battleship.flow.setup;
