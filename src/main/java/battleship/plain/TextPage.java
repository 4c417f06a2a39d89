package battleship.plain;

import battleship.flow.scene.Invitation;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.text.NoticeText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of one scene, as they are being put together. A blank one parts them from the scene before. */
final class TextPage {
    private final Style style;
    private final Translations texts;
    private final int columns;
    private final int rows;
    private final List<String> lines = new ArrayList<>(List.of(""));

    TextPage(Style style, Translations texts, int columns, int rows) {
        this.style = style;
        this.texts = texts;
        this.columns = columns;
        this.rows = rows;
    }

    Style style() {
        return style;
    }

    Translations texts() {
        return texts;
    }

    /** The last column stays empty, since terminals disagree on what a full row does to the cursor. */
    int columns() {
        return columns - 1;
    }

    int rows() {
        return rows;
    }

    TextPage say(String paragraph, Ink ink) {
        if (!paragraph.isEmpty()) {
            for (String line : hasEndlessWord(paragraph) ? List.of(paragraph) : TextLayout.wrap(paragraph, columns())) {
                lines.add(style.paint(line, ink));
            }
        }
        return this;
    }

    /** The line to pass on stands alone and unfolded, so that it can be copied. */
    void invite(@Nullable Invitation invitation) {
        if (invitation != null) {
            say(texts.say("invitation.title"), Ink.PLAIN);
            draw(List.of(style.paint(invitation.command(), Ink.ACCENT)));
            say(texts.say("invitation.key", invitation.fingerprint()), Ink.FAINT);
            say(invitation.offline() ? texts.say("invitation.offline") : "", Ink.ERROR);
        }
    }

    void tell(Notice notice) {
        List<String> paragraphs = new NoticeText(texts).tell(notice);
        if (notice instanceof Notice.Fired fired) {
            sayOf(fired.shooter(), paragraphs.get(0), inkOf(fired));
        } else if (notice instanceof Notice.SavedForLater) {
            say(paragraphs.get(0), Ink.STRONG);
            // A command that is folded cannot be pasted.
            draw(paragraphs.subList(1, paragraphs.size()));
        } else {
            paragraphs.forEach(paragraph -> say(paragraph, Symbols.inkOf(notice)));
        }
    }

    /** To a player alone at the terminal, their own hit is good news and the enemy's is bad. */
    private static Ink inkOf(Notice.Fired fired) {
        boolean own = fired.before().viewer() == fired.shooter().side();
        return own && fired.hasHit() ? Ink.GOOD : Symbols.inkOf(fired);
    }

    /** A paragraph whose opening name, if it has one, stands in that player's colour. */
    void sayOf(Seat seat, String paragraph, Ink ink) {
        String name = texts.name(seat);
        List<String> wrapped = TextLayout.wrap(paragraph, columns());
        String first = wrapped.get(0);
        int end = first.startsWith(name) ? name.length() : 0;
        lines.add(style.paint(first.substring(0, end), Ink.of(seat.side())) + style.paint(first.substring(end), ink));
        wrapped.subList(1, wrapped.size()).forEach(line -> lines.add(style.paint(line, ink)));
    }

    /** A long path is left whole, so that it can be copied. */
    private boolean hasEndlessWord(String paragraph) {
        for (String word : paragraph.split(" ", -1)) {
            if (word.length() > columns()) {
                return true;
            }
        }
        return false;
    }

    TextPage sayAll(List<String> paragraphs) {
        for (String paragraph : paragraphs) {
            say(paragraph, Ink.PLAIN);
        }
        return this;
    }

    /** Lines that are painted already. */
    TextPage draw(List<String> painted) {
        painted.forEach(line -> lines.add(line.stripTrailing()));
        return this;
    }

    /** A blank line, unless there is one already. */
    void gap() {
        if (!lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
    }

    List<String> lines() {
        return lines;
    }
}
