/** The commands that print a report and end. */
package battleship.cli.report;
