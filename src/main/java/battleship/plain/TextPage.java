package battleship.plain;

import battleship.flow.report.Block;
import battleship.flow.scene.Invitation;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.text.BlockLines;
import battleship.text.InvitationText;
import battleship.text.NoticeText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects the lines of one scene. The first line is blank, to set the scene apart from the one before. */
final class TextPage {
    final Style style;
    final Translations texts;
    final int columns;
    final int rows;
    final boolean spoken;
    final List<String> lines = new ArrayList<>(List.of(""));

    TextPage(Style style, Translations texts, int columns, int rows) {
        this(style, texts, columns, rows, false);
    }

    /** A screen reader pauses at the end of each line, so a listener's page is wide enough for any sentence. */
    static TextPage forListener(Style style, Translations texts) {
        return new TextPage(style, texts.forListener(), Integer.MAX_VALUE, Integer.MAX_VALUE, true);
    }

    private TextPage(Style style, Translations texts, int columns, int rows, boolean spoken) {
        this.spoken = spoken;
        this.style = style;
        this.texts = texts;
        // The last column stays empty, since terminals disagree on what a full row does to the cursor.
        this.columns = columns - 1;
        this.rows = rows;
    }

    void write(List<? extends Block> blocks) {
        for (Block block : spoken ? new SpokenBlocks(texts).read(blocks) : BlockLines.spaced(blocks)) {
            if (block instanceof Block.Ocean ocean) {
                draw(BoardText.within(ocean.board(), style, texts, columns, rows)
                        .lines());
            } else if (block instanceof Block.Paragraph paragraph
                    && (spoken || !paragraph.text().isEmpty())) {
                say(paragraph.text(), Ink.of(paragraph.tone()));
            } else {
                new BlockLines(columns)
                        .lines(block)
                        .forEach(line -> lines.add(style.paint(line.text(), Ink.of(line.tone()))));
            }
        }
    }

    void say(String paragraph, Ink ink) {
        if (!paragraph.isEmpty()) {
            // A long path is left whole, so that it can be copied.
            boolean whole = Stream.of(paragraph.split(" ", -1)).anyMatch(word -> word.length() > columns);
            for (String line : whole ? List.of(paragraph) : TerminalText.wrap(paragraph, columns)) {
                lines.add(style.paint(line, ink));
            }
        }
    }

    /** The ssh command gets a line of its own and is never wrapped, so that it can be copied. */
    void invite(Scene scene, boolean inFull) {
        Invitation invitation = scene.invitation();
        if (invitation != null) {
            say(texts.say("invitation.title"), Ink.PLAIN);
            draw(List.of(style.paint(invitation.command(), Ink.ACCENT)));
            say(texts.say("invitation.key", invitation.fingerprint()), Ink.FAINT);
            say(invitation.offline() ? texts.say("invitation.offline") : "", Ink.ERROR);
            if (inFull) {
                say(new InvitationText(texts).addresses(invitation), Ink.PLAIN);
                say(new InvitationText(texts).nameAdvice(scene), Ink.FAINT);
            }
        }
    }

    /**
     * Repeats the other player's state, such as being disconnected. It is left out if it was just told, and on a secret
     * page, which has no row to spare.
     */
    void remind(Scene scene) {
        if (scene.standing() instanceof Message state
                && !scene.notices().contains(state)
                && !scene.view().isSecret()) {
            tell(state);
        }
    }

    void tell(Notice notice) {
        if (notice instanceof Notice.Report report) {
            write(report.blocks(texts));
            return;
        }
        List<String> paragraphs = new NoticeText(texts).tell(notice);
        if (notice instanceof Notice.Fired fired) {
            sayOf(fired.shooter(), paragraphs.get(0), inkOf(fired));
        } else if (notice instanceof Notice.Said said) {
            new NoticeText(texts)
                    .rows(said, columns)
                    .forEach(row ->
                            lines.add(style.paint(row, Ink.of(said.speaker().side()))));
        } else if (notice instanceof Notice.SavedForLater) {
            say(paragraphs.get(0), Ink.STRONG);
            // The command is not wrapped, so that it can be pasted.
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

    /** Writes a paragraph that starts with a player's name, which gets that player's colour. */
    private void sayOf(Seat seat, String paragraph, Ink ink) {
        String name = texts.name(seat);
        List<String> wrapped = TerminalText.wrap(paragraph, columns);
        String first = wrapped.get(0);
        // In French, "Joueur 1" becomes "Le joueur 1" as the subject of a sentence.
        Matcher found = Pattern.compile(name, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                .matcher(first);
        int end = found.find() ? found.end() : 0;
        lines.add(style.paint(first.substring(0, end), Ink.of(seat.side())) + style.paint(first.substring(end), ink));
        wrapped.subList(1, wrapped.size()).forEach(line -> lines.add(style.paint(line, ink)));
    }

    void sayAll(List<String> paragraphs) {
        paragraphs.forEach(paragraph -> say(paragraph, Ink.PLAIN));
    }

    /** Adds lines that are already coloured, without wrapping them. */
    void draw(List<String> painted) {
        painted.forEach(line -> lines.add(line.stripTrailing()));
    }

    /** Adds a blank line, unless there is one already. */
    void gap() {
        if (!lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
    }
}
