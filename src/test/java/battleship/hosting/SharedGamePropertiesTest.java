package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Boards;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.hosting.ssh.Link;
import battleship.loop.EffectRunner;
import battleship.record.Autosave;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SharedGamePropertiesTest {
    private static final List<String> WORDS = List.of(
            "",
            "",
            "",
            "y",
            "y",
            "y",
            "n",
            "auto",
            "auto",
            "undo",
            "reset",
            "back",
            "menu",
            "1",
            "2",
            "hint",
            "heat",
            "help",
            "options",
            "replay",
            "resign",
            "new",
            "a1",
            "right",
            "move a1",
            "say hello",
            "name Zoe");

    @TempDir
    Path folder;

    private static String randomAnswer(TypedSide player, RandomGenerator random) {
        if (player.isAsked(
                        "ask.SHOT",
                        "ask.SALVO",
                        "ask.SALVO_READY",
                        "ask.WAITING",
                        "ask.WAITING_FOR_FLEET",
                        "ask.RETRY",
                        "ask.RETRY_SOLVED")
                && random.nextInt(4) > 0) {
            List<Coordinate> cells = player.boards().rules().size().cells();
            return cells.get(random.nextInt(cells.size())).toString();
        }
        return player.isAsked("ask.SIZE") ? "5x5" : WORDS.get(random.nextInt(WORDS.size()));
    }

    @ParameterizedTest
    @EnumSource(Turns.class)
    void aGuestWhoDropsAtAnyQuestionComesBackToIt(Turns turns) {
        Set<String> droppedAt = new HashSet<>();
        RandomGenerator random = new SplittableRandom(turns.ordinal());
        for (int round = 0; round < 25; round++) {
            TwoSides sides = new TwoSides(TwoSides.SMALL.with(turns), Autosave.off());
            TypedSide guest = sides.connect();
            for (int step = 0; step < 200 && !sides.host.hasLeft(); step++) {
                List<Object> position = guest.position();
                boolean inMenu = guest.isAsked("ask.MENU") || guest.isAsked("ask.OWN_FLEET");
                if (!guest.hasLeft() && !inMenu) {
                    droppedAt.add(guest.question());
                    guest.drop();
                    guest = sides.connect();
                    assertThat(guest.position()).isEqualTo(position);
                }
                guest = guest.hasLeft() ? sides.connect() : guest;
                TypedSide player = random.nextBoolean() ? guest : sides.host;
                player.type(randomAnswer(player, random));
            }
        }
        assertThat(droppedAt)
                .contains(
                        "ask.JOIN",
                        "ask.OPTIONS",
                        "ask.PLACE",
                        "ask.DIRECTION",
                        "ask.FLEET_READY",
                        "ask.WAITING_FOR_FLEET",
                        "ask.WAITING",
                        "ask.CONFIRM_RESIGN",
                        "ask.REMATCH",
                        "ask.WAITING_FOR_GAME");
    }

    @Test
    void noSceneHoldsTheOtherFleetBeforeTheEnd() {
        RandomGenerator random = new SplittableRandom(7);
        int checked = 0;
        for (int round = 0; round < 30; round++) {
            TwoSides sides = new TwoSides(TwoSides.SMALL.with(Games.pick(Turns.values(), random)), Autosave.off());
            Pair<TypedSide> players = new Pair<>(sides.host, sides.connect().agree());
            for (int step = 0; step < 200; step++) {
                TypedSide player = players.get(Games.pick(Side.values(), random));
                player.type(randomAnswer(player, random));
            }
            for (Side side : Side.values()) {
                List<Boards> seen = players.get(side).boardsBeforeTheEnd();
                assertThat(seen).allMatch(boards -> boards.get(side.other()).fleet() == null);
                checked += seen.size();
            }
        }
        assertThat(checked).isGreaterThan(1000);
    }

    @ParameterizedTest
    @EnumSource(Turns.class)
    void twoThreadsThatActAtOnceShareOneGameAndSaveAllOfIt(Turns turns) throws Exception {
        Path file = folder.resolve("game.txt");
        TwoSides sides = new TwoSides(TwoSides.SMALL.with(turns), Autosave.toFile(file));
        TypedSide guest = sides.connect().agree();
        CompletableFuture<Void> guestsGame =
                CompletableFuture.runAsync(() -> playInHaste(guest, 1), work -> new Thread(work).start());
        playInHaste(sides.host, 2);
        guestsGame.get(60, TimeUnit.SECONDS);
        Game saved = RecordReader.read(file).game();
        assertThat(saved.isOver()).isTrue();
        assertThat(sides.host.boards().log()).isEqualTo(guest.boards().log()).isEqualTo(saved.volleys());
        assertThat(sides.host.position().subList(2, 4))
                .isEqualTo(guest.position().subList(2, 4));
    }

    /** Redraws the fleet a few times, and then fires with no regard for whose turn it is. */
    private static void playInHaste(TypedSide player, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<Coordinate> cells = TwoSides.SMALL.size().cells();
        player.type("auto", "auto", "reset", "auto").keepFleet();
        for (int tries = 0; tries < 1_000_000 && !player.isAsked("ask.REMATCH"); tries++) {
            player.type(cells.get(random.nextInt(cells.size())).toString());
        }
    }

    @Test
    void aMoveIsOnDiskBeforeEitherSideCanSeeIt() {
        Path file = folder.resolve("game.txt");
        SharedGame game = new SharedGame(
                TwoSides.hosting(TwoSides.SMALL), new EffectRunner(Autosave.toFile(file)), TwoSides.TERMS, () -> 0);
        List<Integer> savedWhenWoken = new CopyOnWriteArrayList<>();
        TypedSide host = new TypedSide(game.seatHost(() -> {})).keepRandomFleet();
        CompletableFuture.runAsync(
                        () -> new TypedSide(game.seatGuest(
                                        Optional.empty(), Link.DIRECT, () -> savedWhenWoken.add(volleysIn(file))))
                                .agree()
                                .keepRandomFleet(),
                        work -> new Thread(work).start())
                .join();
        host.fire("a1");
        assertThat(savedWhenWoken).containsExactly(1);
    }

    private static int volleysIn(Path file) {
        try {
            return RecordReader.read(file).game().volleyCount();
        } catch (UnreadableFile e) {
            throw new AssertionError(e);
        }
    }
}
