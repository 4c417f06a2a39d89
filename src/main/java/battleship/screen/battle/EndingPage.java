package battleship.screen.battle;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.board.Grid;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.OceanPair;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Dialogs;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The winner's window, and once that is closed, both fleets whole. */
public final class EndingPage extends Page<View.Ending> {

    private final OceanPair oceans;
    private boolean announced;
    private boolean windowOpen;
    private Side browsed;

    public EndingPage(Scene scene) {
        super(scene);
        this.oceans = new OceanPair(view().boards());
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
    public void onLayout(Layout layout) {
        oceans.startFrom(layout);
    }

    private WinnerWindow window() {
        return new WinnerWindow(view());
    }

    @Override
    public String heading(Translations texts) {
        return new ReportText(texts).banner(view());
    }

    @Override
    public Side player() {
        return view().winner();
    }

    @Override
    public int movesFor() {
        return windowOpen && !view().isDefeat() ? WinnerWindow.FIREWORKS_MILLIS : 0;
    }

    @Override
    public String keys(Frame frame) {
        return windowOpen ? "winner" : focus() == null ? "browse" : scrolls(frame.layout()) ? "survey" : "choose";
    }

    /** The final shot is old news by now; the summary takes its place. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        if (windowOpen) {
            return List.of();
        }
        List<NewsLine> allTime = window().allTime(frame.texts());
        List<NewsLine> news = Stream.concat(allTime.stream(), window().remark(frame.texts()).stream())
                .toList();
        List<NewsLine> all = Stream.concat(window().summary(frame.texts()).subList(1, 3).stream(), news.stream())
                .toList();
        // Where more lines would cover the fleets, the accuracies give way, and then the rival's remark.
        Area prompt = OceanPair.layout(frame.body(), view().boards()).prompt();
        int rows = prompt.height() - Dialogs.FOOTER_ROWS;
        return Stream.of(all, news)
                .filter(lines -> lines.stream()
                                .mapToInt(line -> TextLayout.wrap(line.text(), prompt.width())
                                        .size())
                                .sum()
                        <= rows)
                .findFirst()
                .orElse(allTime);
    }

    @Override
    public Area draw(Frame frame, Area body) {
        OceanLayout layout = OceanPair.layout(body, view().boards());
        Boards boards = view().boards();
        oceans.draw(
                frame,
                layout,
                boards,
                Pair.of(side ->
                        oceans.look(boards, side, true).withCursor(focus() == null && side == browsed ? side : null)));
        return layout.prompt();
    }

    @Override
    public void drawOnTop(Frame frame, Area prompt) {
        if (windowOpen) {
            Area body = frame.body();
            window().draw(frame, body.top(Math.max(prompt.y(), prompt.bottom() - Dialogs.FOOTER_ROWS) - body.y()));
        }
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        boolean idle = !isTyping();
        if (windowOpen
                && idle
                && (key == Input.Key.ESCAPE || (key == Input.Key.ENTER && WinnerWindow.CLOSE.equals(focus())))) {
            closeWindow();
        } else if (focus() == null && idle) {
            browse(key, repeated);
        } else if (key == Input.Key.UP && !windowOpen && scrolls(layout)) {
            focus(null);
        } else {
            return super.onKey(key, false, layout);
        }
        return null;
    }

    private static boolean scrolls(Layout layout) {
        return !layout.grids().stream().allMatch(Grid::isWhole);
    }

    private void browse(Input.Key key, boolean repeated) {
        Viewport viewport = oceans.viewport(browsed);
        if (key == Input.Key.TAB || key == Input.Key.BACK_TAB) {
            browsed = browsed.other();
        } else if (viewport.stepsOff(key, repeated) || !viewport.move(key)) {
            resetFocus();
        }
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        Intent pressed = super.onMouse(mouse, layout);
        boolean click = mouse.action() == Input.Mouse.Action.CLICK;
        if (windowOpen && click) {
            closeWindow();
        } else if (!windowOpen) {
            oceans.scrollWith(mouse, layout);
        }
        return pressed;
    }

    private void closeWindow() {
        windowOpen = false;
        resetFocus();
    }
}
