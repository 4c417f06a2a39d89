/** What a command takes from the machine, and how it fails. */
package battleship.cli.system;
