package battleship.screen.widget;

import battleship.flow.Command;
import battleship.flow.scene.Invitation;
import battleship.flow.scene.Notice;
import battleship.flow.scene.OtherSide;
import battleship.flow.scene.Scene;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.text.InvitationText;
import battleship.text.NoticeText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rows under the title bar in a hosted game. They show the invitation until the guest joins, and then the latest
 * news about the other player.
 */
public final class InvitationBand {
    /** One row each for the instructions, the command and the fingerprint. */
    private static final int ROWS = 3;

    /** Extra rows, such as other addresses, are shown only in a window taller than this. */
    private static final int MIN_WINDOW_ROWS = 20;

    private static final int MAX_EXTRA_ROWS = 4;
    private static final Ink STRONG = Ink.STRONG.in(Palette.WHITE, Palette.SLATE);

    private InvitationBand() {}

    /**
     * The other player's row is kept even when it is empty. Otherwise a message could shift the ocean during a click.
     */
    public static Area area(Scene scene, Area window) {
        Invitation invitation = scene.invitation();
        int rows = invitation != null
                ? ROWS
                        + extraRows(scene, invitation, window).size()
                        + commandRows(invitation, window).size()
                        - 1
                : scene.other() != null ? 1 : 0;
        return window.below(1).top(rows);
    }

    private static List<String> commandRows(Invitation invitation, Area window) {
        return TerminalText.wrap(invitation.command(), window.width());
    }

    private static List<String> extraRows(Scene scene, Invitation invitation, Area window) {
        InvitationText words = new InvitationText(Translations.of(scene.language()));
        return Stream.of(words.addresses(invitation), words.nameAdvice(scene))
                .filter(text -> !text.isEmpty())
                .flatMap(text -> TerminalText.wrap(text, window.width()).stream())
                .limit(Math.max(0, Math.min(MAX_EXTRA_ROWS, window.height() - MIN_WINDOW_ROWS)))
                .toList();
    }

    /** Whether the band shows that notice in full, so that the news can leave it out. */
    static boolean tells(Frame frame, Notice notice) {
        return notice.equals(frame.scene().standing())
                && TerminalText.width(standing(frame)) <= frame.canvas().area().width();
    }

    /** The latest news about the other player, or an empty string if there is none. */
    private static String standing(Frame frame) {
        Notice standing = frame.scene().standing();
        NoticeText words = new NoticeText(frame.texts());
        if (standing instanceof Notice.Said said) {
            return words.rows(said, Integer.MAX_VALUE).get(0);
        }
        return standing == null ? "" : words.tell(standing).get(0);
    }

    public static void draw(Frame frame) {
        Scene scene = frame.scene();
        Area band = area(scene, frame.canvas().area());
        Invitation invitation = scene.invitation();
        OtherSide other = scene.other();
        if (invitation != null) {
            invite(frame, band, invitation);
        } else if (other != null && other.standing() == null) {
            frame.canvas().centre(band, frame.texts().say("screen.say", Command.SAY), Ink.FAINT);
        } else if (other != null) {
            frame.canvas().fill(band, " ", STRONG);
            frame.canvas().centre(band, standing(frame), STRONG);
        }
    }

    private static void invite(Frame frame, Area band, Invitation invitation) {
        Canvas canvas = frame.canvas();
        String advice = frame.advice("invitation.screen");
        String title = TerminalText.width(advice) <= band.width()
                ? advice
                : frame.texts().say("invitation.title");
        String news = standing(frame).isEmpty() && invitation.offline()
                ? frame.texts().say("invitation.offline")
                : standing(frame);
        String key = frame.texts().say("invitation.key", invitation.fingerprint());
        canvas.fill(band, " ", Ink.BUTTON);
        canvas.centre(band.row(0), news.isEmpty() ? title : news, news.isEmpty() ? Ink.BUTTON : Ink.BAD_NEWS);
        List<String> command = commandRows(invitation, canvas.area());
        frame.centre(band.below(1), command, STRONG);
        Area rest = band.below(1 + command.size());
        canvas.centre(rest, TerminalText.width(key) <= band.width() ? key : invitation.fingerprint(), Ink.BUTTON);
        frame.centre(rest.below(1), extraRows(frame.scene(), invitation, canvas.area()), Ink.BUTTON);
    }

    /** The escape sequence (OSC 52) that asks the terminal to copy the invitation's command to the clipboard. */
    public static String copying(Invitation invitation) {
        return "\033]52;c;"
                + Base64.getEncoder().encodeToString(invitation.command().getBytes(StandardCharsets.UTF_8)) + "\033\\";
    }
}
