package battleship.cli;

import battleship.flow.scene.Message;
import battleship.loop.PortUnavailable;
import battleship.record.format.UnreadableFile;
import battleship.text.NoticeText;
import battleship.text.Translations;
import java.nio.file.Path;
import java.util.function.Function;

/** Stops a command, with a message that is worded once the language is known. */
@SuppressWarnings("serial") // Never serialised.
public final class Failure extends RuntimeException {
    private final Function<Translations, String> message;
    private final boolean aboutResource;

    private Failure(Function<Translations, String> message, boolean aboutResource) {
        super(null, null, false, false);
        this.message = message;
        this.aboutResource = aboutResource;
    }

    public static Failure usage(Function<Translations, String> message) {
        return new Failure(message, false);
    }

    public static Failure usage(String key, Object... facts) {
        return usage(texts -> texts.say(key, facts));
    }

    public static Failure file(String key, Object... facts) {
        return new Failure(texts -> texts.say(key, facts), true);
    }

    public static Failure port(PortUnavailable cause) {
        return new Failure(
                texts -> new NoticeText(texts).tell(cause.notice()).get(0)
                        + System.lineSeparator()
                        + texts.say("host.otherPort"),
                true);
    }

    public static Failure unreadable(Path file, UnreadableFile cause) {
        return new Failure(texts -> texts.name(Message.unreadable(file, cause.line(), cause.fault())), true);
    }

    public String describe(Translations texts) {
        return message.apply(texts);
    }

    public boolean isAboutResource() {
        return aboutResource;
    }
}
