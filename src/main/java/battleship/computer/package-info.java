/**
 * The computer player. It sees only the announced results. Start with {@link battleship.computer.Strategy}, which aims
 * and hides ships at each level. {@code Heatmap} gives the hit chances that players are shown.
 */
package battleship.computer;
