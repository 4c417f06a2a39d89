/** The commands that hold a dialogue: playing, hosting, resuming and replaying. */
package battleship.cli.play;
