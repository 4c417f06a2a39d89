package battleship.screen.review;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.review.ShotReview;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.OceanPair;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.ReviewText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One move of a game: what its shooter knew, and how good the shot was. */
public final class ReplayPage extends Page<View.Replay> {

    private final OceanPair oceans;
    private SalvoList salvo;

    public ReplayPage(Scene scene) {
        super(scene);
        this.oceans = new OceanPair(view().boards());
        this.salvo = new SalvoList(view().ratings());
    }

    @Override
    protected void onScene(View.@Nullable Replay before) {
        salvo = new SalvoList(view().ratings());
        view().boards()
                .focused()
                .aimed()
                .forEach(oceans.viewport(view().boards().focus())::moveTo);
    }

    @Override
    public void onLayout(Layout layout) {
        oceans.startFrom(layout);
    }

    @Override
    public String heading(Translations texts) {
        return new ReviewText(texts).heading(view());
    }

    @Override
    public Side player() {
        return view().boards().focus().other();
    }

    @Override
    public String keys(Frame frame) {
        return isSalvo() ? "salvoReplay" : "replay";
    }

    @Override
    public Optional<TimedAnswer> timedAnswer() {
        return view().playing()
                ? Optional.of(new TimedAnswer(View.Replay.AUTOPLAY_MILLIS, Command.NEXT))
                : Optional.empty();
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        if (isSalvo()) {
            return List.of();
        }
        if (view().ratings().isEmpty()) {
            return List.of(
                    new NewsLine(new ReviewText(frame.texts()).shots(view()), Ink.PLAIN),
                    NewsLine.advice(frame.texts().say("replay.unrated")));
        }
        ShotReview rating = view().ratings().get(0);
        String legend = frame.texts().say("replay.legend")
                + (frame.grids().stream().anyMatch(grid -> grid.shape().width() < 4)
                        ? " " + frame.texts().say("replay.certain")
                        : "");
        return List.of(
                new NewsLine(new ReviewText(frame.texts()).rating(rating), Symbols.inkOf(rating)),
                NewsLine.advice(legend));
    }

    private boolean isSalvo() {
        return view().ratings().size() > 1;
    }

    @Override
    public Area draw(Frame frame, Area body) {
        boolean salvoes = view().boards().rules().turns() == Turns.SALVO;
        OceanLayout layout = OceanLayout.best(
                body, view().boards().rules().size(), OceanLayout.Needs.of(2, 0, salvoes ? SalvoList.ROWS : 0));
        Pair<BoardLook> looks = Pair.of(side ->
                oceans.look(view().boards(), side, side == view().boards().focus()));
        if (isSalvo()) {
            OceanPair.drawOceans(frame, layout, view().boards(), looks);
            salvo.draw(frame, layout.aside());
        } else {
            oceans.draw(frame, layout, view().boards(), looks);
        }
        frame.layout()
                .gridOf(view().boards().focus())
                .ifPresent(grid -> view().shots().forEach(shot -> BoardPanel.drawLanded(frame, grid, shot, player())));
        return layout.prompt();
    }

    private void upOrDown(Input.Key key) {
        Viewport target = oceans.viewport(view().boards().focus());
        if (isSalvo()) {
            target.moveTo(salvo.scroll(key == Input.Key.UP ? -1 : 1).shot().cell());
        } else {
            target.move(key);
        }
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        return pausing(
                switch (key) {
                    case RIGHT -> Command.NEXT;
                    case LEFT -> Command.PREVIOUS;
                    case HOME, PAGE_UP -> Command.FIRST;
                    case END, PAGE_DOWN -> Command.SUMMARY;
                    case UP, DOWN -> {
                        upOrDown(key);
                        yield null;
                    }
                    default -> super.onKey(key, repeated, layout);
                });
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        boolean up = mouse.action() == Input.Mouse.Action.WHEEL_UP;
        if (isSalvo()
                && (up || mouse.action() == Input.Mouse.Action.WHEEL_DOWN)
                && layout.list().area().contains(mouse.x(), mouse.y())) {
            upOrDown(up ? Input.Key.UP : Input.Key.DOWN);
            return null;
        }
        return oceans.scrollWith(mouse, layout) ? null : pausing(super.onMouse(mouse, layout));
    }

    /** Whatever asks for the next move while the replay runs by itself is a request to stop. */
    private @Nullable Intent pausing(@Nullable Intent intent) {
        return intent == Command.NEXT && view().playing() ? Command.PAUSE : intent;
    }
}
