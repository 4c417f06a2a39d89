/**
 * The rules of Battleship. Everything here is immutable, and nothing uses I/O, a clock, a language or hidden
 * randomness.
 *
 * <p>Start with {@link battleship.game.Game}. It has an {@code Ocean} for each side. An ocean holds a {@code Fleet} of
 * {@code Ship}s, and answers each shot with a {@code ShotResult}. A {@code TargetView} is the part of an ocean that the
 * enemy knows.
 */
package battleship.game;
