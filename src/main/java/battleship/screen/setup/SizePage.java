package battleship.screen.setup;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Board;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Direction;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.Overview;
import battleship.screen.board.Scale;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Frame;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ocean's size, with a picture of the ocean that the answer would give. */
public final class SizePage extends Page<View.OceanSize> {
    private static final int LABEL_WIDTH = 11;
    private static final int STEPPER_WIDTH = 12;

    public SizePage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.size");
    }

    @Override
    public String keys(Frame frame) {
        return "size";
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        Size size = line().peek(scene()) instanceof Intent.Dimensions typed
                ? Size.ifValid(typed.width(), typed.height())
                        .orElse(view().offered().size())
                : view().offered().size();
        Area page = body.above(PromptAreas.USUAL_ROWS);
        Area steppers = page.row(1).centre(2 * (LABEL_WIDTH + STEPPER_WIDTH) + 6, 1);
        side(frame, steppers, "screen.width", size.width(), Direction.RIGHT);
        side(frame, steppers.lastColumns(LABEL_WIDTH + STEPPER_WIDTH), "screen.height", size.height(), Direction.DOWN);
        preview(frame, page.below(2), size);
        return PromptAreas.under(page, body);
    }

    private void side(Frame frame, Area row, String key, int cells, Direction growth) {
        frame.canvas().write(row, frame.texts().say(key), Ink.PLAIN);
        frame.stepper(
                row.after(LABEL_WIDTH).left(STEPPER_WIDTH),
                String.valueOf(cells),
                stretch(growth, -1),
                stretch(growth, 1));
    }

    private void preview(Frame frame, Area room, Size size) {
        BoardLook look = BoardLook.of(
                Board.blank(
                        new Seat(Side.ONE, Player.human("")), view().offered().with(size)),
                new Viewport(size),
                true);
        for (Scale scale : List.of(Scale.MEDIUM, Scale.SMALL)) {
            // The cells keep one size from the usual ocean down, so that a larger one looks larger.
            boolean usual = scale == Scale.SMALL
                    || scale.panelHeight(Preset.CLASSIC.rules().size()) <= room.height();
            if (usual && scale.panelWidth(size) <= room.width() && scale.panelHeight(size) <= room.height()) {
                new BoardPanel(frame, look)
                        .draw(room.centre(scale.panelWidth(size), scale.panelHeight(size)), scale, Area.NONE);
                return;
            }
        }
        Overview.draw(frame, room.centre(size.width(), Overview.rows(size)), look, null);
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        return switch (key) {
            case UP, DOWN, LEFT, RIGHT -> stretch(Direction.valueOf(key.name()), 1);
            default -> super.onKey(key, repeated, layout);
        };
    }

    /** The offered size with a side changed by so many cells, as far as the rules allow. */
    private Intent stretch(Direction growth, int cells) {
        Size size = view().offered().size();
        return new Intent.Offer(view().offered()
                .with(Size.ifValid(size.width() + cells * growth.columnStep(), size.height() + cells * growth.rowStep())
                        .orElse(size)));
    }
}
