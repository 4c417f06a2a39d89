package battleship.flow;

import battleship.flow.scene.Board;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.layout.Fit;
import battleship.loop.EffectRunner;
import battleship.loop.Event;
import battleship.loop.FrontEnd;
import battleship.loop.GameLoop;
import battleship.loop.Hosting;
import battleship.loop.LongWork;
import battleship.loop.RememberedChoices;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.GameRecord;
import battleship.record.format.UnreadableFile;
import battleship.text.AnswerParser;
import battleship.text.Translations;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a dialogue by typed lines, and reads its scenes as a front end would. */
public final class Typist implements Steps<Typist>, Readout {
    static final Clock CLOCK = Clock.fixed(Instant.parse("2024-05-06T07:08:09Z"), ZoneOffset.UTC);
    /** A destroyer and a torpedo boat on 5x4: a game is over in a few lines. */
    static final Rules SMALL = Games.rules(5, 4, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);

    private static final String TILE_SYMBOLS = ".SP+oX#-?!";

    private final Dialogue dialogue;
    private final Scenes scenes = new Scenes();
    private final EffectRunner runner;
    private final GameLoop loop;

    public Typist(Dialogue dialogue, Autosave autosave) {
        this(dialogue, runner(autosave, new RememberedChoices(null), Hosting.NONE));
    }

    Typist(Dialogue dialogue, EffectRunner runner) {
        this.dialogue = dialogue;
        this.runner = runner;
        this.loop = new GameLoop(dialogue, scenes, runner);
        loop.start();
    }

    /** Keeps what the latest answer led to. */
    private static final class Scenes implements FrontEnd {
        private final List<Scene> shown = new ArrayList<>();
        private final List<String> progress = new ArrayList<>();
        private boolean animating;

        @Override
        public boolean isAnimating() {
            return animating;
        }

        @Override
        public void show(Scene scene) {
            shown.add(scene);
        }

        @Override
        public void reached(LongWork work, int done, int total) {
            progress.add(Translations.of(work.language()).say(work.textKey()) + " " + done + "/" + total);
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
        public void finish() {}
    }

    /** It has no folder of games. */
    public static EffectRunner runner(Autosave autosave, RememberedChoices choices, Hosting hosting) {
        return new EffectRunner(autosave, choices, new GameLibrary(null), true, CLOCK, hosting);
    }

    static Settings english(Rules rules) {
        return Settings.defaults(Language.EN).offering(rules);
    }

    public static Session series(Settings settings, long seed) {
        return Session.begin(settings, new GameSeeds(new Seed(seed), true, 0), null);
    }

    public static Typist welcomed(Language language) {
        return welcomed(Settings.defaults(language));
    }

    static Typist welcomed(Settings settings) {
        return new Typist(Dialogue.welcome(series(settings, 1)), Autosave.off());
    }

    /** Player 1 is asked for the first ship. */
    static Typist placing(Settings settings, long seed, Autosave autosave) {
        return new Typist(Dialogue.welcome(series(settings, seed)), autosave).startWithDefaults();
    }

    static Typist placing(Settings settings) {
        return placing(settings, 1, Autosave.off());
    }

    /** Two humans, with player 1's ships at a1-c1 and a2-b2, and player 2's at e1-e3 and a4-b4. */
    static Typist inSmallBattle(Turns turns) {
        return placing(english(SMALL.with(turns))).placeSmallFleets();
    }

    Typist placeSmallFleets() {
        return keepFleets("a1 right, a2 right", "e1 down, a4 right");
    }

    static Typist resuming(Path file, Autosave autosave) throws UnreadableFile {
        return new Typist(
                Dialogue.resume(
                        series(Settings.defaults(Language.EN), 999), new GameLibrary(null).resume(file, autosave)),
                autosave);
    }

    static GameRecord record(Game game, Player opponent) {
        return new GameRecord(
                game, new Pair<>(Player.human(""), opponent), new Seed(1), Set.of(), null, new Pair<>(0, 0));
    }

    @Override
    public Typist type(String... lines) {
        for (String line : lines) {
            press(AnswerParser.read(line, scene()));
        }
        return this;
    }

    /** An answer that only keys or clicks can give. */
    Typist press(Intent intent) {
        return handle(new Event.Answered(intent));
    }

    Typist animating(boolean animating) {
        scenes.animating = animating;
        return this;
    }

    Typist handle(Event event) {
        scenes.shown.clear();
        loop.handle(event);
        return this;
    }

    /** Types the first cell in reading order that is neither shot nor aimed at, and returns it. */
    String fireAtNextCell() {
        Board board = boards().focused();
        String next = board.size().cells().stream()
                .filter(cell ->
                        !board.known().mark(cell).isShot() && !board.aimed().contains(cell))
                .findFirst()
                .orElseThrow()
                .toString();
        type(next);
        return next;
    }

    Typist fireToTheEnd() {
        while (!record().game().isOver()) {
            fireAtNextCell();
        }
        return this;
    }

    EffectRunner runner() {
        return runner;
    }

    Dialogue dialogue() {
        return dialogue;
    }

    @Override
    public Scene scene() {
        return scenes.shown.stream()
                .reduce((earlier, later) -> later.after(earlier))
                .orElseThrow();
    }

    /** What was displayed since the last answer, step by step. */
    List<Readout> steps() {
        return scenes.shown.stream().<Readout>map(scene -> () -> scene).toList();
    }

    List<String> progress() {
        return scenes.progress;
    }

    /** The number of the saved game that the list keeps in sight. */
    int selectedGame() {
        return ((View.SavedGames) scene().view()).selected();
    }

    /** What the full screen says of the set of ships on offer. */
    Fit fitOfOffer() {
        return ((View.Ships) scene().view()).fit();
    }

    Side shooter() {
        return boards().focus().other();
    }

    List<Ship> placed() {
        return ((View.Placement) scene().view()).fleet().ships();
    }

    @Override
    public Translations texts() {
        return Readout.super.texts();
    }

    /** The record of the game in hand, as it is saved. */
    GameRecord record() {
        return Objects.requireNonNull(dialogue.phase().playing()).record();
    }

    /** Line mode prints the oceans again only when this number has changed. */
    int drawing() {
        return scene().viewRevision();
    }

    /** The rows of a side's ocean, parted by spaces. */
    String drawn(Side owner) {
        Board board = boards().get(owner);
        StringBuilder rows = new StringBuilder();
        for (Coordinate cell : board.size().cells()) {
            rows.append(cell.column() == 0 ? " " : "")
                    .append(TILE_SYMBOLS.charAt(board.tile(cell).ordinal()));
        }
        return rows.substring(1);
    }

    /** All that the scene holds but its notices, in a form that can be compared. */
    List<Object> state() {
        List<Object> state = new ArrayList<>(List.of(scene().prompt()));
        if (!showsAnOcean()) {
            state.add(scene().view());
            return state;
        }
        state.addAll(List.of(boards().focus(), boards().log(), boards().score(), boards().aids(), boards().rules()));
        for (Side side : Side.values()) {
            Board board = boards().get(side);
            state.addAll(List.of(drawn(side), board.owner(), board.lastShots(), Optional.ofNullable(board.fleet())));
            state.add(board.size().cells().stream().map(board::chanceAt).toList());
        }
        return state;
    }

    /** A second human when there is no level. */
    public static Opponent opponent(@Nullable Level level) {
        return level == null ? Opponent.HUMAN : level;
    }
}
