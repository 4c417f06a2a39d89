package battleship.screen.battle;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.board.OceanPair;
import battleship.screen.board.PairLayout;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.ReportText;
import battleship.text.Translations;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The winner's window, and once that is closed, both fleets whole. */
public final class EndingPage extends Page<View.Ending> {
    private static final int NEWS_ROWS = 2;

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
            focus(windowOpen ? WinnerWindow.CLOSE : focus());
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
        return windowOpen
                ? "winner"
                : focus() == null ? "browse" : frame.grids().size() == 1 ? "survey" : "choose";
    }

    /** The final shot is old news by now; the summary takes its place. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        if (windowOpen) {
            return List.of();
        }
        List<NewsLine> allTime = window().allTime(frame.texts());
        List<NewsLine> all = Stream.concat(window().summary(frame.texts()).subList(1, 3).stream(), allTime.stream())
                .toList();
        // Where more lines would cover the fleets, the accuracies give way.
        return allTime.isEmpty() || layout(frame.body()).prompt().news().height() > all.size() ? all : allTime;
    }

    private PairLayout layout(Area body) {
        return PairLayout.showingAll(body, view().boards().rules().size(), browsed, NEWS_ROWS);
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        PairLayout layout = layout(body);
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
    public void drawOnTop(Frame frame, Area body) {
        if (windowOpen) {
            window().draw(frame, body.top(layout(body).prompt().question().y() - body.y()));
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
        } else if (key == Input.Key.UP && !windowOpen && layout.grids().size() == 1) {
            focus(null);
        } else {
            return super.onKey(key, false, layout);
        }
        return null;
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
        } else if (!windowOpen
                && !oceans.scrollWith(mouse, layout)
                && click
                && layout(layout.body()).overviews().get(browsed.other()).contains(mouse.x(), mouse.y())) {
            browsed = browsed.other();
        }
        return pressed;
    }

    private void closeWindow() {
        windowOpen = false;
        resetFocus();
    }
}
