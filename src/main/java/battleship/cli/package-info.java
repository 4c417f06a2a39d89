/**
 * The command line, which connects the other packages. Start with {@link battleship.cli.Battleship}, the entry point.
 */
package battleship.cli;
