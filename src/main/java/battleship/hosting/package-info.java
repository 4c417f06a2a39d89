/**
 * A game between the host's terminal and that of a guest, who connects over SSH. Start with {@link
 * battleship.hosting.Host}, which opens the port and hands each guest to the shared game.
 */
package battleship.hosting;
