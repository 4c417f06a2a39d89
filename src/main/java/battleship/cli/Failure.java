package battleship.cli;

import battleship.flow.scene.Message;
import battleship.loop.PortUnavailable;
import battleship.record.format.UnreadableFile;
import battleship.text.NoticeText;
import battleship.text.Translations;
import java.nio.file.Path;
import java.util.function.Function;

/** An error that stops a command. Its message is translated later, when the language is known. */
@SuppressWarnings("serial") // Never serialised.
public final class Failure extends RuntimeException {
    private final Function<Translations, String> message;
    private final boolean usageError;

    private Failure(Function<Translations, String> message, boolean usageError) {
        super(null, null, false, false);
        this.message = message;
        this.usageError = usageError;
    }

    public static Failure usage(Function<Translations, String> message) {
        return new Failure(message, true);
    }

    public static Failure usage(String key, Object... facts) {
        return usage(texts -> texts.say(key, facts));
    }

    public static Failure file(String key, Object... facts) {
        return new Failure(texts -> texts.say(key, facts), false);
    }

    static Failure port(PortUnavailable cause) {
        return new Failure(
                texts -> new NoticeText(texts).tell(cause.notice()).get(0)
                        + System.lineSeparator()
                        + texts.say("host.otherPort"),
                false);
    }

    static Failure unreadable(Path file, UnreadableFile cause) {
        return new Failure(texts -> texts.name(Message.unreadable(file, cause.line(), cause.fault())), false);
    }

    String describe(Translations texts) {
        return message.apply(texts);
    }

    /** Whether the command line is wrong, rather than a file or a port. */
    boolean isUsageError() {
        return usageError;
    }
}
