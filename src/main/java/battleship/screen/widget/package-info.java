/**
 * The parts that all pages share. Start with {@code Page}, which every page extends, and {@code Frame}, which it draws
 * on.
 */
package battleship.screen.widget;
