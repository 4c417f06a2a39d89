/** Typed words to intents, and facts to sentences, in three languages. */
package battleship.text;
