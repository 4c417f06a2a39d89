/** Reports: each one turns its facts into a list of blocks, which every front end can show. */
package battleship.flow.report;
