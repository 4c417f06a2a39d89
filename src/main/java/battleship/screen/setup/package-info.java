/**
 * The pages before a battle: the welcome, the options, the size, the ships and their placement. Start with {@code
 * WelcomePage}.
 */
package battleship.screen.setup;
