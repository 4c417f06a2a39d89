/** The Picocli command line, which wires the rest together. */
package battleship.cli;
