package battleship.screen.page;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.board.OceanPair;
import battleship.screen.board.PairLayout;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Interaction;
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
final class EndingPage implements Page {
    private static final int NEWS_ROWS = 2;

    private final View.Ending view;
    private final OceanPair oceans;
    private final Interaction interaction;
    private final WinnerWindow window;
    private boolean windowOpen;
    private Side browsed;

    /** A game that was announced already, before its review, is not announced again. */
    EndingPage(
            View.Ending view,
            OceanPair oceans,
            Interaction interaction,
            boolean announced,
            @Nullable EndingPage previous) {
        this.view = view;
        this.oceans = oceans;
        this.interaction = interaction;
        this.window = new WinnerWindow(view);
        this.windowOpen = previous == null ? !announced : previous.windowOpen;
        this.browsed = previous == null ? view.winner() : previous.browsed;
        if (windowOpen && previous == null) {
            interaction.focus(WinnerWindow.CLOSE);
        }
    }

    @Override
    public String heading(Translations texts) {
        return new ReportText(texts).banner(view);
    }

    @Override
    public Side player() {
        return view.winner();
    }

    @Override
    public int movesFor() {
        return windowOpen && !view.isDefeat() ? WinnerWindow.FIREWORKS_MILLIS : 0;
    }

    @Override
    public String keys(Frame frame) {
        return windowOpen
                ? "winner"
                : interaction.focus() == null ? "browse" : frame.grids().size() == 1 ? "survey" : "choose";
    }

    /** The final shot is old news by now; the summary takes its place. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        if (windowOpen) {
            return List.of();
        }
        List<NewsLine> allTime = window.allTime(frame.texts());
        List<NewsLine> all = Stream.concat(window.summary(frame.texts()).subList(1, 3).stream(), allTime.stream())
                .toList();
        // Where more lines would cover the fleets, the accuracies give way.
        return allTime.isEmpty() || layout(frame.body()).prompt().news().height() > all.size() ? all : allTime;
    }

    private PairLayout layout(Area body) {
        return PairLayout.showingAll(body, view.boards().rules().size(), browsed, NEWS_ROWS);
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        PairLayout layout = layout(body);
        Boards boards = view.boards();
        oceans.draw(
                frame,
                layout,
                boards,
                Pair.of(side -> oceans.look(boards, side, true)
                        .withCursor(interaction.focus() == null && side == browsed ? side : null)));
        return layout.prompt();
    }

    @Override
    public void drawOnTop(Frame frame, Area body) {
        if (windowOpen) {
            window.draw(frame, body.top(layout(body).prompt().question().y() - body.y()));
        }
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Frame frame) {
        boolean idle = interaction.line().isEmpty();
        if (windowOpen
                && idle
                && (key == Input.Key.ESCAPE
                        || (key == Input.Key.ENTER && WinnerWindow.CLOSE.equals(interaction.focus())))) {
            closeWindow();
        } else if (interaction.focus() == null && idle) {
            browse(key, repeated);
        } else if (key == Input.Key.UP && !windowOpen && frame.grids().size() == 1) {
            interaction.focus(null);
        } else {
            return interaction.onKey(key, frame.controls());
        }
        return null;
    }

    private void browse(Input.Key key, boolean repeated) {
        Viewport viewport = oceans.viewport(browsed);
        if (key == Input.Key.TAB || key == Input.Key.BACK_TAB) {
            browsed = browsed.other();
        } else if (viewport.stepsOff(key, repeated) || !viewport.move(key)) {
            interaction.resetFocus();
        }
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Frame frame) {
        Intent pressed = interaction.onMouse(mouse, frame.controls());
        boolean click = mouse.action() == Input.Mouse.Action.CLICK;
        if (windowOpen && click) {
            closeWindow();
        } else if (!windowOpen
                && !oceans.scrollWith(mouse, frame, layout(frame.body()), view.boards())
                && click
                && layout(frame.body()).overviews().get(browsed.other()).contains(mouse.x(), mouse.y())) {
            browsed = browsed.other();
        }
        return pressed;
    }

    private void closeWindow() {
        windowOpen = false;
        interaction.resetFocus();
    }
}
