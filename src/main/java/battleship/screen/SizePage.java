package battleship.screen;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Board;
import battleship.flow.scene.Seat;
import battleship.game.Direction;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Size;
import battleship.theme.Ink;

/** The ocean's size, with a picture of the ocean that the answer would give. */
record SizePage(Frame frame, Rules offered) {
    private static final int LABEL_WIDTH = 11;
    private static final int STEPPER_WIDTH = 12;

    /** The offered size with its sides changed by so many cells, as far as the rules allow. */
    static Intent stretch(Rules rules, int columns, int rows) {
        Size size = rules.size();
        return new Intent.Offer(rules.with(
                Size.ifValid(size.width() + columns, size.height() + rows).orElse(size)));
    }

    void draw(Area body) {
        Size size = frame.desk().input().peek(frame.scene()) instanceof Intent.Dimensions typed
                ? Size.ifValid(typed.width(), typed.height()).orElse(offered.size())
                : offered.size();
        int sideWidth = LABEL_WIDTH + STEPPER_WIDTH;
        Area steppers = body.below(1).centre(2 * sideWidth + 6, body.height());
        side("screen.width", size.width(), steppers.x(), steppers.y(), Direction.RIGHT);
        side("screen.height", size.height(), steppers.right() - sideWidth, steppers.y(), Direction.DOWN);
        preview(body.below(2), size);
    }

    private void side(String key, int cells, int x, int y, Direction growth) {
        frame.canvas().write(x, y, frame.texts().say(key), Ink.PLAIN);
        frame.stepper(
                new Area(x + LABEL_WIDTH, y, STEPPER_WIDTH, 1),
                String.valueOf(cells),
                stretch(offered, -growth.columnStep(), -growth.rowStep()),
                stretch(offered, growth.columnStep(), growth.rowStep()));
    }

    private void preview(Area room, Size size) {
        String title = size.toString();
        int width = Math.max(Scale.SMALL.panelWidth(size), title.length() + 4);
        if (width <= room.width() && Scale.SMALL.panelHeight(size) <= room.height()) {
            Board board = Board.blank(new Seat(Side.ONE, Player.human("")), offered.with(size));
            Area panel = room.centre(width, Scale.SMALL.panelHeight(size));
            new BoardPanel(frame, board, Scale.SMALL, true).draw(panel, title, "", new Viewport());
            return;
        }
        // Half a character is square too, and lets the largest ocean be seen whole.
        int rows = (size.height() + 1) / 2;
        Area inside =
                frame.canvas().box(room.centre(Math.max(size.width(), title.length()) + 4, rows + 2), title, true);
        Area sea = inside.centre(size.width(), rows);
        frame.canvas().fill(sea, "·", Ink.SEA);
    }
}
