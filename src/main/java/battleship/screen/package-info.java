/** The full-screen front end: keys and clicks become intents, and scenes become frames. */
package battleship.screen;
