package battleship.screen.setup;

import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Direction;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.art.Area;
import battleship.screen.board.OceanLayout;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page for choosing the ocean's size. It previews both oceans as a battle would show them in this window. */
public final class SizePage extends Page<View.OceanSize> {
    private static final int LABEL_WIDTH = 11;
    private static final int STEPPER_WIDTH = 12;
    private static final List<Area> USUAL_WINDOWS =
            List.of(new Area(0, 0, 120, 30), new Area(0, 0, 160, 44), new Area(0, 0, 200, 60));

    private Preview preview;

    public SizePage(Scene scene) {
        super(scene);
        this.preview = Preview.of(view().offered());
    }

    @Override
    protected void onScene(View.@Nullable OceanSize before) {
        followTyping();
    }

    private void followTyping() {
        Size offered = view().offered().size();
        Size size = line().peek(scene()) instanceof Intent.Dimensions typed
                ? Size.ifValid(typed.width(), typed.height()).orElse(offered)
                : offered;
        preview = size.equals(preview.rules().size())
                ? preview
                : Preview.of(view().offered().with(size));
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        // Suggest a larger window only while cells are one row high. Beyond that it adds little.
        Area present = layoutIn(frame.body()).panel(Side.ONE).cells();
        if (present.height() <= preview.rules().size().height()) {
            for (Area window : USUAL_WINDOWS) {
                Area cells = layoutIn(window.below(1)).panel(Side.ONE).cells();
                boolean taller = cells.height() > present.height() && cells.width() >= present.width();
                boolean wider = cells.height() == present.height() && cells.width() >= 2 * present.width();
                if (taller || wider) {
                    String advice = frame.texts().say("screen.largerWindow", window.width(), window.height());
                    return List.of(new NewsLine(advice, Ink.PLAIN, NewsLine.Priority.ADVICE));
                }
            }
        }
        return super.lines(frame);
    }

    private OceanLayout layoutIn(Area body) {
        return preview.inBattle(body, scene().settings());
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.size");
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Size size = preview.rules().size();
        OceanLayout layout = layoutIn(body);
        for (Side side : Side.values()) {
            preview.draw(frame, layout.panel(side), side);
        }
        // The steppers are on the top row, so that they stay under the mouse while the oceans change size.
        Area steppers = body.row(0).centre(2 * (LABEL_WIDTH + STEPPER_WIDTH) + 6, 1);
        drawStepper(frame, steppers, "screen.width", size.width(), Direction.RIGHT);
        drawStepper(
                frame,
                steppers.lastColumns(LABEL_WIDTH + STEPPER_WIDTH),
                "screen.height",
                size.height(),
                Direction.DOWN);
        return layout.prompt();
    }

    private void drawStepper(Frame frame, Area row, String key, int cells, Direction growth) {
        frame.canvas().write(row, frame.texts().say(key), Ink.PLAIN);
        frame.stepper(
                row.after(LABEL_WIDTH).left(STEPPER_WIDTH),
                String.valueOf(cells),
                stretch(growth, -1),
                stretch(growth, 1));
    }

    @Override
    protected @Nullable Intent afterInput(@Nullable Intent intent) {
        followTyping();
        return intent;
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        keys.answer("width", stretch(Direction.LEFT, 1), Input.Key.LEFT)
                .answer("width", stretch(Direction.RIGHT, 1), Input.Key.RIGHT)
                .answer("height", stretch(Direction.UP, 1), Input.Key.UP)
                .answer("height", stretch(Direction.DOWN, 1), Input.Key.DOWN);
    }

    /** Offers the size with its width or height changed by that many cells, unless the rules forbid that size. */
    private Intent stretch(Direction growth, int cells) {
        Size size = view().offered().size();
        return new Intent.Offer(view().offered()
                .with(Size.ifValid(size.width() + cells * growth.columnStep(), size.height() + cells * growth.rowStep())
                        .orElse(size)));
    }
}
