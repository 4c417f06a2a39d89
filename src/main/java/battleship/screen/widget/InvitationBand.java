package battleship.screen.widget;

import battleship.flow.scene.Invitation;
import battleship.flow.scene.Scene;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** The rows under the title bar that hold the invitation, on every page, until the guest is in. */
public final class InvitationBand {
    /** What to do, the line alone on its row so that it can be selected whole, and the fingerprint. */
    private static final int ROWS = 3;

    private InvitationBand() {}

    /** It has no rows while nobody is invited. */
    public static Area area(Scene scene, Area window) {
        return window.below(1).top(scene.invitation() == null ? 0 : ROWS);
    }

    public static void draw(Frame frame) {
        Invitation invitation = frame.scene().invitation();
        if (invitation == null) {
            return;
        }
        Canvas canvas = frame.canvas();
        Area band = area(frame.scene(), canvas.area());
        String advice = frame.advice("invitation.screen");
        String title = TextLayout.width(advice) <= band.width()
                ? advice
                : frame.texts().say("invitation.title");
        String key = frame.texts().say("invitation.key", invitation.fingerprint());
        canvas.fill(band, " ", Ink.BUTTON);
        canvas.centre(
                band.row(0),
                invitation.offline() ? frame.texts().say("invitation.offline") : title,
                invitation.offline() ? Ink.BAD_NEWS : Ink.BUTTON);
        canvas.centre(band.row(1), invitation.command(), Ink.STRONG.in(Palette.WHITE, Palette.SLATE));
        canvas.centre(band.row(2), TextLayout.width(key) <= band.width() ? key : invitation.fingerprint(), Ink.BUTTON);
    }

    /** The sequence that puts the line on the clipboard, in a terminal that allows it. */
    public static String copying(Invitation invitation) {
        return "\033]52;c;"
                + Base64.getEncoder().encodeToString(invitation.command().getBytes(StandardCharsets.UTF_8)) + "\033\\";
    }
}
