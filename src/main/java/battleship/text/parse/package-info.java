/** Reads typed lines as intents. */
package battleship.text.parse;
