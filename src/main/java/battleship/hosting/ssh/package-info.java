/**
 * The embedded SSH server, which admits whoever knows the join code and offers nothing but the game. Start with {@link
 * battleship.hosting.ssh.GameServer}.
 */
package battleship.hosting.ssh;
