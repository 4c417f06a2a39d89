package battleship.screen.review;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Direction;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.review.ShotReview;
import battleship.screen.art.Area;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.OceanPair;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.OceanPage;
import battleship.screen.widget.Scroll;
import battleship.terminal.Input;
import battleship.text.ReviewText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows one move of a replay: what the shooter knew, and how good the shot was. */
public final class ReplayPage extends OceanPage<View.Replay> {
    private SalvoList salvo;

    public ReplayPage(Scene scene) {
        super(scene);
        this.salvo = new SalvoList(view().ratings());
    }

    @Override
    protected void onScene(View.@Nullable Replay before) {
        salvo = new SalvoList(view().ratings());
        boards().focused().aimed().forEach(viewport()::moveTo);
    }

    @Override
    public String heading(Translations texts) {
        return new ReviewText(texts).heading(view());
    }

    @Override
    public Side player() {
        return boards().focus().other();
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
        boolean salvoes = boards().rules().turns() == Turns.SALVO;
        OceanLayout layout = OceanLayout.best(
                body, boards().rules().size(), OceanLayout.Needs.of(2, 0, salvoes ? SalvoList.ROWS : 0));
        Pair<BoardLook> looks = Pair.of(side -> oceans().look(boards(), side, side == boards().focus()));
        if (isSalvo()) {
            OceanPair.drawOceans(frame, layout, boards(), looks);
            salvo.draw(frame, layout.aside());
        } else {
            oceans().draw(frame, layout, boards(), looks);
        }
        frame.hitMap()
                .gridOf(boards().focus())
                .ifPresent(grid -> view().shots().forEach(shot -> BoardPanel.drawLanded(frame, grid, shot, player())));
        return layout.prompt();
    }

    private void upOrDown(int step) {
        viewport().moveTo(isSalvo() ? salvo.scroll(step).shot().cell() : cursor().step(Direction.DOWN, step));
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        String upOrDown = isSalvo() ? "salvoShots" : map.showsWholeOceans() ? Keys.UNLISTED : "browse";
        keys.answer("step", Command.PREVIOUS, Input.Key.LEFT)
                .answer("step", Command.NEXT, Input.Key.RIGHT)
                .run(upOrDown, () -> upOrDown(-1), Input.Key.UP)
                .run(upOrDown, () -> upOrDown(1), Input.Key.DOWN)
                .answer("firstMove", Command.FIRST, Input.Key.HOME, Input.Key.PAGE_UP)
                .answer("summary", Command.SUMMARY, Input.Key.END, Input.Key.PAGE_DOWN);
    }

    @Override
    protected @Nullable Intent onMouse(Input.Mouse mouse, HitMap map) {
        if (isSalvo() && Scroll.notches(mouse) != 0 && map.list().area().contains(mouse.x(), mouse.y())) {
            upOrDown(Scroll.notches(mouse));
        }
        return super.onMouse(mouse, map);
    }

    /** While the replay plays by itself, any request for the next move pauses it instead. */
    @Override
    protected @Nullable Intent afterInput(@Nullable Intent intent) {
        return intent == Command.NEXT && view().playing() ? Command.PAUSE : intent;
    }

    /** The list of ratings for a salvo's shots. It scrolls if they do not all fit. */
    private static final class SalvoList {
        static final int ROWS = 3;

        private final List<ShotReview> ratings;
        private int first;

        SalvoList(List<ShotReview> ratings) {
            this.ratings = ratings;
        }

        /** Returns the shot that is now at the top. */
        ShotReview scroll(int shots) {
            first = Math.max(0, Math.min(ratings.size() - 1, first + shots));
            return ratings.get(first);
        }

        void draw(Frame frame, Area area) {
            Area text = area.after(2);
            List<NewsLine> rows = new ArrayList<>();
            int top = 0;
            for (int i = 0; i < ratings.size(); i++) {
                top = i == first ? rows.size() : top;
                Ink ink = Symbols.inkOf(ratings.get(i));
                String indent = "";
                for (String row :
                        TerminalText.wrap(new ReviewText(frame.texts()).rating(ratings.get(i)), text.width() - 1)) {
                    rows.add(new NewsLine(indent + row, ink));
                    indent = " ";
                }
            }
            top = Math.max(0, Math.min(top, rows.size() - area.height()));
            frame.scrolls(area, top, rows.size());
            for (int row = top; row < rows.size(); row++) {
                NewsLine line = rows.get(row);
                frame.canvas().write(text.row(row - top), line.text(), line.ink());
            }
            frame.canvas().write(area.row(0), top > 0 ? "▲" : "", Ink.ACCENT);
            frame.canvas().write(area.lastRows(1), top + area.height() < rows.size() ? "▼" : "", Ink.ACCENT);
        }
    }
}
