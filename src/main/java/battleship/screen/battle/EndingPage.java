package battleship.screen.battle;

import battleship.flow.Intent;
import battleship.flow.report.Block;
import battleship.flow.report.EndingReport;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.board.Viewport;
import battleship.screen.widget.Dialogs;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.OceanPage;
import battleship.terminal.Input;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The winner's window, and once that is closed, both fleets whole. */
public final class EndingPage extends OceanPage<View.Ending> {
    private boolean announced;
    private boolean windowOpen;
    private Side browsed;

    public EndingPage(Scene scene) {
        super(scene);
        this.browsed = view().winner();
    }

    /** A game that was announced already, before its review, is not announced again. */
    @Override
    protected void onScene(View.@Nullable Ending before) {
        if (before == null) {
            windowOpen = !announced;
            announced = true;
        }
        // The all-time score comes as a scene of its own, before the player has pressed anything.
        if (windowOpen && (before == null || !before.allTime().equals(view().allTime()))) {
            focus(WinnerWindow.CLOSE);
        }
    }

    @Override
    public String heading(Translations texts) {
        return new EndingReport(texts, view()).banner();
    }

    @Override
    public Side player() {
        return view().winner();
    }

    @Override
    public int movesFor() {
        return windowOpen && !view().isDefeat() ? WinnerWindow.FIREWORKS_MILLIS : 0;
    }

    /** Once the window is closed, its news stays in sight. The two accuracies are shown together or not at all. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        if (windowOpen) {
            return List.of();
        }
        EndingReport report = new EndingReport(frame.texts(), view());
        String accuracies =
                report.accuracies().stream().map(Block.Paragraph::text).collect(Collectors.joining(" · "));
        List<NewsLine> lines = new ArrayList<>(List.of(new NewsLine(accuracies, Ink.PLAIN, NewsLine.Priority.ADVICE)));
        Stream.concat(report.allTime().stream(), report.remark().stream())
                .forEach(line -> lines.add(new NewsLine(line.text(), Ink.of(line.tone()))));
        return lines;
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Side pointer = isOnOcean() ? browsed : null;
        return drawBoth(frame, side -> oceans().look(boards(), side, true).withCursor(side == pointer ? side : null));
    }

    @Override
    public void drawOnTop(Frame frame, Area prompt) {
        if (windowOpen) {
            Area body = frame.body();
            new WinnerWindow(view())
                    .draw(frame, body.top(Math.max(prompt.y(), prompt.bottom() - Dialogs.FOOTER_ROWS) - body.y()));
        }
    }

    @Override
    protected Viewport viewport() {
        return oceans().viewport(browsed);
    }

    /** The cursor is only needed to reach the rows of an ocean that does not fit the window. */
    @Override
    protected void bind(Keys keys, HitMap map) {
        if (windowOpen) {
            if (WinnerWindow.CLOSE.equals(focus())) {
                keys.run("seeFleets", this::closeWindow, Input.Key.ENTER);
            }
            keys.run("seeFleets", this::closeWindow, Input.Key.ESCAPE);
        } else if (isOnOcean()) {
            bindCursor(keys, map, "browse");
            keys.run("otherOcean", () -> browsed = browsed.other(), Input.Key.TAB)
                    .run("toButtons", this::resetFocus, Input.Key.ENTER, Input.Key.ESCAPE);
        } else if (!map.showsWholeOceans()) {
            bindFocus(keys, "browse", Focus.OCEAN, Input.Key.UP);
        }
    }

    @Override
    protected @Nullable Intent onMouse(Input.Mouse mouse, HitMap map) {
        if (windowOpen && mouse.action() == Input.Mouse.Action.CLICK) {
            closeWindow();
        }
        return super.onMouse(mouse, map);
    }

    private void closeWindow() {
        windowOpen = false;
        resetFocus();
    }
}
