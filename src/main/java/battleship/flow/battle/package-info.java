/** Firing in turn, the player menu and the ending. */
package battleship.flow.battle;
