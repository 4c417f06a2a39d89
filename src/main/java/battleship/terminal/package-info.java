/** The terminal itself: opening it, its colours, a private page for secrets, and giving it back as it was. */
package battleship.terminal;
