/** The embedded SSH server, which admits whoever knows the code and offers nothing but the game. */
package battleship.hosting.ssh;
