package battleship.screen;

import battleship.flow.Table;
import battleship.flow.View;
import battleship.game.Pair;
import battleship.terminal.Ink;
import battleship.text.Commentary;
import battleship.text.Typeset;
import battleship.text.Words;
import java.util.EnumSet;
import java.util.List;

/** The top row: whose turn it is, the practice aids and the score. */
final class TitleBar {
    private TitleBar() {}

    static void draw(Frame frame, Area row) {
        Canvas canvas = frame.canvas();
        Words words = frame.words();
        View view = frame.scene().view();
        String title = words.say("title");
        String heading = heading(frame);
        String status = view instanceof View.AtSea sea ? status(sea.table(), words) : "";
        canvas.fill(row, " ", Ink.BAR);
        Area inside = row.inset(1, 0);
        int statusWidth = Math.min(Typeset.width(status), inside.width() * 2 / 3);
        canvas.write(new Area(inside.right() - statusWidth, row.y(), statusWidth, 1), status, Ink.BAR);
        int room = inside.width() - statusWidth - 1;
        String both = heading.isEmpty() ? title : title + "  ·  " + heading;
        canvas.write(new Area(inside.x(), row.y(), room, 1), Typeset.width(both) <= room ? both : heading, Ink.BAR);
    }

    private static String heading(Frame frame) {
        Words words = frame.words();
        View view = frame.scene().view();
        if (view instanceof View.Placement placement) {
            return words.say("screen.placing", placement.table().focused().owner());
        } else if (view instanceof View.Battle battle) {
            return words.say(
                    "screen.turn", battle.table().seat(battle.table().focus().other()));
        } else if (view instanceof View.Replay replay) {
            return new Commentary(words).heading(replay);
        } else if (view instanceof View.Verdict) {
            return words.say("review.title");
        } else if (view instanceof View.Sizing) {
            return words.say("screen.size");
        } else if (view instanceof View.Mustering) {
            return words.say("screen.set");
        }
        return view.isSecret() ? words.say("screen.secret") : "";
    }

    private static String status(Table table, Words words) {
        Pair<Integer> score = table.score();
        String aids = table.aids().isEmpty() ? "" : "[" + words.name(List.copyOf(EnumSet.copyOf(table.aids()))) + "]";
        return score.one() + score.two() == 0
                ? aids
                : (aids + "  " + words.say("screen.score", score.one(), score.two())).strip();
    }
}
