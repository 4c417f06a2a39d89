/** Where line mode prints and reads: a terminal with a line editor, or plain streams. */
package battleship.plain.io;
