/** The parts that every page shares, and the frame that they are drawn on. */
package battleship.screen.widget;
