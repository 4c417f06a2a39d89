/** The one place where the bytes of a file or a pipe become text. */
package battleship.encoding;
