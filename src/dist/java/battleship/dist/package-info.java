/** Builds the folder that the packages are made from. */
package battleship.dist;
