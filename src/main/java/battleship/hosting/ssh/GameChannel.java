package battleship.hosting.ssh;

import battleship.theme.TerminalTable;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.channel.ChannelAsyncOutputStream;
import org.apache.sshd.common.channel.PtyMode;
import org.apache.sshd.common.channel.RequestHandler;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.channel.ChannelSession;

/** A channel that takes only the requests of a game, and keeps only the few variables that the game reads. */
final class GameChannel extends ChannelSession {
    private static final Set<String> REQUESTS = Set.of("env", "pty-req", "window-change", "shell");
    private static final Set<String> VARIABLES =
            Set.of("TERM", "COLUMNS", "LINES", "LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES");
    private static final int MAX_VALUE_LENGTH = 64;

    private volatile boolean hasTerminal;

    boolean hasTerminal() {
        return hasTerminal;
    }

    /** SSHD's usual stream would queue without limit for a client that grants a large window and reads nothing. */
    IoOutputStream openOutput() {
        asyncOut = new ChannelAsyncOutputStream(this, SshConstants.SSH_MSG_CHANNEL_DATA);
        return asyncOut;
    }

    @Override
    protected RequestHandler.Result handleInternalRequest(String request, boolean wantReply, Buffer buffer)
            throws IOException {
        return REQUESTS.contains(request)
                ? super.handleInternalRequest(request, wantReply, buffer)
                : RequestHandler.Result.ReplyFailure;
    }

    @Override
    protected RequestHandler.Result handlePtyReqParsed(
            String type, int columns, int rows, int width, int height, Map<PtyMode, Integer> modes) throws IOException {
        hasTerminal = true;
        return super.handlePtyReqParsed(type, columns, rows, width, height, modes);
    }

    @Override
    protected void addEnvVariable(String name, String value) {
        if ((VARIABLES.contains(name) || TerminalTable.reads(name)) && value.length() <= MAX_VALUE_LENGTH) {
            super.addEnvVariable(name, value);
        }
    }
}
