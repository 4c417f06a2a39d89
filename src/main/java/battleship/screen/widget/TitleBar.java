package battleship.screen.widget;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.text.TextLayout;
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
        String status = frame.scene().view() instanceof View.WithBoards view
                ? status(view.boards(), frame.texts(), inside.width() / 2)
                : "";
        Area right = inside.lastColumns(Math.min(TextLayout.width(status), inside.width() * 2 / 3));
        Area left = inside.left(inside.width() - right.width() - 1);
        String both = heading.isEmpty() ? title : title + "  ·  " + heading;
        frame.canvas().fill(row, " ", ink);
        frame.canvas().write(right, status, ink);
        frame.canvas().write(left, TextLayout.width(both) <= left.width() ? both : heading, ink);
    }

    private static String status(Boards boards, Translations texts, int columns) {
        Pair<Integer> score = boards.score();
        String aids = boards.aids().isEmpty() ? "" : "[" + texts.name(List.copyOf(EnumSet.copyOf(boards.aids()))) + "]";
        if (score.one() + score.two() == 0) {
            return aids;
        }
        String named = (aids + "  " + texts.name(boards.seat(Side.ONE)) + "  " + score.one() + "–" + score.two() + "  "
                        + texts.name(boards.seat(Side.TWO)))
                .strip();
        return TextLayout.width(named) <= columns
                ? named
                : (aids + "  " + texts.say("screen.score", score.one(), score.two())).strip();
    }
}
