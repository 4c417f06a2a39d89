package battleship.cli;

import battleship.record.UnreadableFile;
import battleship.text.Reasons;
import battleship.text.Words;
import java.nio.file.Path;
import java.util.function.Function;

/** Stops a command before it starts, with a message that is worded once the language is known. */
final class Failure extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Function<Words, String> message;
    private final boolean aboutFile;

    private Failure(Function<Words, String> message, boolean aboutFile) {
        super(null, null, false, false);
        this.message = message;
        this.aboutFile = aboutFile;
    }

    static Failure usage(Function<Words, String> message) {
        return new Failure(words -> message.apply(words) + System.lineSeparator() + words.say("usage.seeHelp"), false);
    }

    static Failure usage(String key, Object... facts) {
        return usage(words -> words.say(key, facts));
    }

    static Failure noFile(String key, Object... facts) {
        return new Failure(words -> words.say(key, facts), true);
    }

    static Failure unreadable(Path file, UnreadableFile cause) {
        return new Failure(words -> new Reasons(words).unreadable(file, cause.line(), cause.fault()), true);
    }

    String describe(Words words) {
        return message.apply(words);
    }

    boolean isAboutFile() {
        return aboutFile;
    }
}
