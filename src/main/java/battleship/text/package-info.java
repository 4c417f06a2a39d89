/**
 * Reads what the player types, and puts what the game says into English, French or Polish. Start with {@link
 * AnswerParser} for input and {@link Translations} for output.
 */
package battleship.text;
