package battleship.screen.widget;

import battleship.flow.scene.Boards;
import battleship.flow.scene.MatchScore;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.text.MatchText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The top row, in the colour of whoever the page speaks to: what is going on, the practice aids and the score. */
public final class TitleBar {
    private TitleBar() {}

    public static void draw(Frame frame, Area row, String heading, @Nullable Side player) {
        Ink ink = player == null ? Ink.BAR : Ink.bandOf(player);
        String title = frame.texts().say("title");
        Area inside = row.inset(1, 0);
        int besideHeading = inside.width() - TerminalText.width(heading) - 2;
        String status = status(
                frame.scene().view(),
                frame.texts(),
                inside.width() / 2,
                Math.min(besideHeading, inside.width() * 2 / 3));
        Area right = inside.lastColumns(Math.min(TerminalText.width(status), inside.width() * 2 / 3));
        Area left = inside.left(inside.width() - right.width() - 1);
        String both = heading.isEmpty() ? title : title + "  ·  " + heading;
        frame.canvas().fill(row, " ", ink);
        frame.canvas().write(right, status, ink);
        frame.canvas().write(left, TerminalText.width(both) <= left.width() ? both : heading, ink);
    }

    /** A match's score comes before the aids, since the end is what a narrow window cuts off. */
    private static String status(View view, Translations texts, int forScore, int forMatch) {
        Boards boards = view instanceof View.WithBoards withBoards ? withBoards.boards() : null;
        String aids = boards == null || boards.aids().isEmpty()
                ? ""
                : "[" + texts.name(List.copyOf(EnumSet.copyOf(boards.aids()))) + "]";
        MatchScore match = view.match();
        if (match != null) {
            return (new MatchText(texts).inBrief(match, forMatch - TerminalText.width(aids)) + " " + aids).strip();
        }
        return boards == null ? "" : runningScore(boards, aids, texts, forScore);
    }

    private static String runningScore(Boards boards, String aids, Translations texts, int columns) {
        Pair<Integer> score = boards.score();
        if (score.one() + score.two() == 0) {
            return aids;
        }
        String named = (aids + "  " + texts.name(boards.seat(Side.ONE)) + "  " + score.one() + "–" + score.two() + "  "
                        + texts.name(boards.seat(Side.TWO)))
                .strip();
        return TerminalText.width(named) <= columns
                ? named
                : (aids + "  " + texts.say("screen.score", score.one(), score.two())).strip();
    }
}
