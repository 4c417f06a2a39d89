/** The page where a fleet is placed. */
package battleship.screen.placing;
