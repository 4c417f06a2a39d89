package battleship.screen.battle;

import battleship.flow.Intent;
import battleship.flow.report.Block;
import battleship.flow.report.EndingReport;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.board.Viewport;
import battleship.screen.widget.Footer;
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

/** The end of a game. It shows the winner's window, and both fleets once that is closed. */
public final class EndingPage extends OceanPage<View.Ending> {
    private boolean announced;
    private boolean windowOpen;
    private Side browsed;

    public EndingPage(Scene scene) {
        super(scene);
        this.browsed = view().winner();
    }

    /** The window opens only once, so it stays closed when the player comes back from the review. */
    @Override
    protected void onScene(View.@Nullable Ending before) {
        if (before == null) {
            windowOpen = !announced;
            announced = true;
        }
        // The all-time score arrives in a later scene, which must not take the focus from the window's button.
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

    /** Repeats the summary once the window is closed. Both accuracies share a line, so neither is dropped alone. */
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
                    .draw(frame, body.top(Math.max(prompt.y(), prompt.bottom() - Footer.DIALOG_ROWS) - body.y()));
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
