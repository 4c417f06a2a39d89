package battleship.screen.board;

import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says so when a larger window would show more of a battle. */
public final class WindowAdvice {
    private static final List<Area> USUAL_WINDOWS =
            List.of(new Area(0, 0, 120, 30), new Area(0, 0, 160, 44), new Area(0, 0, 200, 60));

    private WindowAdvice() {}

    /** Names the smallest usual window with more rows for the target or twice the columns; empty once cells are pictures. */
    public static String of(Frame frame, Size size, @Nullable Side viewer) {
        Panel present = targetIn(frame.canvas().area(), size, viewer);
        for (Area window : present.shape().height() > 1 ? List.<Area>of() : USUAL_WINDOWS) {
            Area cells = targetIn(window, size, viewer).cells();
            if (cells.height() >= present.cells().height()
                    && (cells.height() > present.cells().height()
                            || cells.width() >= 2 * present.cells().width())) {
                return frame.texts().say("screen.largerWindow", window.width(), window.height());
            }
        }
        return "";
    }

    public static Panel targetIn(Area window, Size size, @Nullable Side viewer) {
        return OceanLayout.best(window.below(1), size, OceanLayout.Needs.ofBattle(viewer))
                .panel(viewer == null ? Side.TWO : viewer.other());
    }
}
