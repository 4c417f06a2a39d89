/** Reports, such as the help and the records. Each is a list of {@code Block}s, which every front end can show. */
package battleship.flow.report;
