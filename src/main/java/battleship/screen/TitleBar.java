package battleship.screen;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.EnumSet;
import java.util.List;

/** The top row: whose turn it is, the practice aids and the score. */
final class TitleBar {
    private TitleBar() {}

    static void draw(Frame frame, Area row) {
        Canvas canvas = frame.canvas();
        Translations texts = frame.texts();
        View view = frame.scene().view();
        String title = texts.say("title");
        String heading = heading(frame);
        String status = view instanceof View.WithBoards sea ? status(sea.boards(), texts) : "";
        canvas.fill(row, " ", Ink.BAR);
        Area inside = row.inset(1, 0);
        int statusWidth = Math.min(TextLayout.width(status), inside.width() * 2 / 3);
        canvas.write(new Area(inside.right() - statusWidth, row.y(), statusWidth, 1), status, Ink.BAR);
        int room = inside.width() - statusWidth - 1;
        String both = heading.isEmpty() ? title : title + "  ·  " + heading;
        canvas.write(new Area(inside.x(), row.y(), room, 1), TextLayout.width(both) <= room ? both : heading, Ink.BAR);
    }

    private static String heading(Frame frame) {
        Translations texts = frame.texts();
        View view = frame.scene().view();
        if (view instanceof View.Placement placement) {
            return texts.say("screen.placing", placement.boards().focused().owner());
        } else if (view instanceof View.Battle battle) {
            return texts.say(
                    "screen.turn", battle.boards().seat(battle.boards().focus().other()));
        } else if (view instanceof View.Replay replay) {
            return new ReviewText(texts).heading(replay);
        } else if (view instanceof View.ReviewSummary) {
            return texts.say("review.title");
        } else if (view instanceof View.OceanSize) {
            return texts.say("screen.size");
        } else if (view instanceof View.Ships) {
            return texts.say("screen.set");
        }
        return view.isSecret() ? texts.say("screen.secret") : "";
    }

    private static String status(Boards boards, Translations texts) {
        Pair<Integer> score = boards.score();
        String aids = boards.aids().isEmpty() ? "" : "[" + texts.name(List.copyOf(EnumSet.copyOf(boards.aids()))) + "]";
        return score.one() + score.two() == 0
                ? aids
                : (aids + "  " + texts.say("screen.score", score.one(), score.two())).strip();
    }
}
