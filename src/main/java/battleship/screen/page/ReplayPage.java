package battleship.screen.page;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.review.Rating;
import battleship.screen.board.OceanPair;
import battleship.screen.board.PairLayout;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.ReviewText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One move of a finished game: what its shooter knew, and how good the shot was. */
final class ReplayPage implements Page {
    private static final int AUTOPLAY_MILLIS = 800;

    private final View.Replay view;
    private final OceanPair oceans;

    ReplayPage(View.Replay view, OceanPair oceans) {
        this.view = view;
        this.oceans = oceans;
        view.boards().focused().aimed().forEach(oceans.viewport(view.boards().focus())::moveTo);
    }

    @Override
    public String heading(Translations texts) {
        return new ReviewText(texts).heading(view);
    }

    @Override
    public Side player() {
        return view.boards().focus().other();
    }

    @Override
    public String keys(Frame frame) {
        return "replay";
    }

    @Override
    public Optional<TimedAnswer> timedAnswer() {
        return view.playing() ? Optional.of(new TimedAnswer(AUTOPLAY_MILLIS, Command.NEXT)) : Optional.empty();
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Stream<NewsLine> ratings = view.ratings().stream()
                .sorted(Comparator.comparingDouble(Rating::cost).reversed())
                .limit(PromptAreas.USUAL_NEWS_ROWS)
                .map(rating -> new NewsLine(
                        new ReviewText(frame.texts()).rating(rating), rating.impossible() ? Ink.ERROR : Ink.STRONG));
        return Stream.concat(ratings, Stream.of(NewsLine.advice(frame.texts().say("replay.legend"))))
                .toList();
    }

    private PairLayout layout(Area body) {
        return PairLayout.of(body, view.boards().rules().size(), view.boards().focus(), PromptAreas.USUAL_NEWS_ROWS);
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        PairLayout layout = layout(body);
        oceans.draw(
                frame,
                layout,
                view.boards(),
                Pair.of(side ->
                        oceans.look(view.boards(), side, side == view.boards().focus())));
        return layout.prompt();
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Frame frame) {
        return pausing(
                switch (key) {
                    case RIGHT -> Command.NEXT;
                    case LEFT -> Command.PREVIOUS;
                    case HOME, PAGE_UP -> Command.FIRST;
                    case END, PAGE_DOWN -> Command.SUMMARY;
                    case UP, DOWN -> {
                        oceans.viewport(view.boards().focus()).move(key);
                        yield null;
                    }
                    default -> Page.super.onKey(key, repeated, frame);
                });
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Frame frame) {
        return oceans.scrollWith(mouse, frame, layout(frame.body()), view.boards())
                ? null
                : pausing(Page.super.onMouse(mouse, frame));
    }

    /** Whatever asks for the next move while the replay runs by itself is a request to stop. */
    private @Nullable Intent pausing(@Nullable Intent intent) {
        return intent == Command.NEXT && view.playing() ? Command.PAUSE : intent;
    }
}
