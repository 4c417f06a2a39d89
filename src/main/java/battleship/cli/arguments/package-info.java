/** The commands and their options: what they are, how they are read, and their help. */
package battleship.cli.arguments;
