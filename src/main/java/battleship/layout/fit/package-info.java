/** Finds a layout, or proves that there is none. */
package battleship.layout.fit;
