/** The saved games of a folder, and the scores over them. */
package battleship.record.library;
