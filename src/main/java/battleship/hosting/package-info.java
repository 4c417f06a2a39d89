/** A game between two terminals: the host's own, and a guest's that comes in over SSH. */
package battleship.hosting;
