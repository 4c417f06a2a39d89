/** Terminals, local or remote: their modes, size and encoding, a private page for secrets, and giving them back. */
package battleship.terminal;
