/**
 * The full-screen front end. It turns keys and clicks into intents, and scenes into frames. Start with {@code
 * ScreenModel}; {@code FullScreen} connects it to a terminal.
 */
package battleship.screen;
