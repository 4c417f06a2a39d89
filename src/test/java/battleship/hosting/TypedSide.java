package battleship.hosting;

import battleship.flow.Intent;
import battleship.flow.Readout;
import battleship.flow.Steps;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.loop.Driver;
import battleship.loop.Event;
import battleship.loop.FrontEnd;
import battleship.loop.GameLoop;
import battleship.loop.LongWork;
import battleship.text.AnswerParser;
import battleship.text.NoticeText;
import battleship.text.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One side of a shared game, played by typed lines with no terminal and no network. */
final class TypedSide implements Steps<TypedSide>, Readout, FrontEnd {
    private final Driver driver;
    private final GameLoop loop;
    private final List<Scene> scenes = new ArrayList<>();
    private int read;
    private int bells;

    TypedSide(Driver driver) {
        this.driver = driver;
        this.loop = new GameLoop(driver, this);
        loop.start();
    }

    @Override
    public TypedSide type(String... lines) {
        for (String line : lines) {
            Intent intent = AnswerParser.read(line, scene());
            read = scenes.size();
            loop.handle(new Event.Answered(intent));
        }
        return this;
    }

    /** The connection ends with no goodbye. */
    void drop() {
        loop.handle(Event.Closed.END_OF_INPUT);
    }

    List<Scene> scenes() {
        loop.handle(new Event.Woken());
        return scenes;
    }

    @Override
    public Scene scene() {
        return scenes().get(scenes.size() - 1);
    }

    @Override
    public Translations texts() {
        return Readout.super.texts();
    }

    /** All that was said since this player's last answer. */
    @Override
    public String told() {
        return scenes().stream()
                .skip(read)
                .flatMap(scene -> scene.notices().stream()
                        .flatMap(notice -> new NoticeText(Translations.of(scene.language())).tell(notice).stream()))
                .collect(Collectors.joining("\n"));
    }

    /** What stays in sight of the other player: their state, or their last words. Empty if nothing does. */
    String standing() {
        Notice standing = scene().standing();
        return standing == null ? "" : new NoticeText(texts()).tell(standing).get(0);
    }

    /** The oceans of every scene so far that showed a game under way, or a volley. */
    List<Boards> boardsBeforeTheEnd() {
        return scenes().stream().flatMap(TypedSide::boardsBeforeTheEnd).toList();
    }

    private static Stream<Boards> boardsBeforeTheEnd(Scene scene) {
        View view = scene.view();
        boolean underWay =
                view instanceof View.Placement || view instanceof View.Battle || view instanceof View.OwnFleet;
        return Stream.concat(
                underWay ? Stream.of(((View.WithBoards) view).boards()) : Stream.empty(),
                scene.notices(Notice.Fired.class).stream().map(Notice.Fired::before));
    }

    /** What is asked, with every cell of both oceans. */
    List<Object> position() {
        List<Object> position =
                new ArrayList<>(List.of(scene().prompt(), scene().view().getClass()));
        if (showsAnOcean()) {
            for (Side side : Side.values()) {
                position.add(boards().rules().size().cells().stream()
                        .map(boards().get(side)::tile)
                        .toList());
            }
        }
        return position;
    }

    int bells() {
        scenes();
        return bells;
    }

    boolean hasLeft() {
        scenes();
        return driver.isOver();
    }

    @Override
    public void show(Scene scene) {
        scenes.add(scene);
    }

    @Override
    public void ring() {
        bells++;
    }

    @Override
    public Event await() {
        return Event.Closed.END_OF_INPUT;
    }

    @Override
    public Optional<Intent> interpret(Event event) {
        return Optional.empty();
    }

    @Override
    public void reached(LongWork work, int done, int total) {}

    @Override
    public void finish() {}
}
