/** Draws reports, such as the help and the statistics, on the full screen. Start with {@code ReportBox}. */
package battleship.screen.report;
