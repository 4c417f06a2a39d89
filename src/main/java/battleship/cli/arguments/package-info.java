/**
 * Declares the commands and their options, parses them with Picocli, and writes their help and completion. Start with
 * {@link battleship.cli.arguments.Subcommand}, which lists the options of each command.
 */
package battleship.cli.arguments;
