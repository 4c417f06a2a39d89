/**
 * The pages of a battle. Start with {@code BattlePage}, where a player aims; {@code ShotPage} then animates the shot.
 */
package battleship.screen.battle;
