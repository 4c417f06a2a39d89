package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.Autosave;
import battleship.text.PromptText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** What holds under random rules, whatever is typed. */
class DialoguePropertiesTest {
    private static final String[] LINES =
            ("help,hint,heat,menu,back,undo,reset,auto,auto,start,options,new,resign,replay,next,previous,play,summary,fire"
                            + ",names,look a,o,o,n,0,1,1,2,3,4,5,7,8,3x2,a1,b2,c1 b3,a1 right,b1 down,c3 up,left,z99,?!,,,,,,")
                    .split(",", -1);

    private static Settings randomSettings(RandomGenerator random) {
        return Settings.defaults(Games.pick(Language.values(), random))
                .offering(Games.randomRules(random, 5))
                .with(Setting.STARTER, Games.pick(Starter.values(), random))
                .with(Setting.MATCH, random.nextBoolean() ? BestOf.OFF : BestOf.THREE)
                .with(
                        Setting.OPPONENT,
                        Typist.opponent(random.nextBoolean() ? null : Games.pick(Level.values(), random)));
    }

    @Test
    void everyGameEndsWithOneFleetSunkAndTheSameSeedPlaysItAgain() {
        for (int seed = 0; seed < 40; seed++) {
            Settings settings = randomSettings(new SplittableRandom(seed));
            Typist players = playOut(settings, seed);
            Side winner = players.record().game().winner().orElseThrow();
            assertThat(players.drawn(winner.other())).contains("#").doesNotContain("S", "X");
            assertThat(players.drawn(winner)).containsAnyOf("S", "X");
            assertThat(playOut(settings, seed).state()).isEqualTo(players.state());
        }
    }

    private static Typist playOut(Settings settings, int seed) {
        Typist players = Typist.placing(settings, seed, Autosave.off()).keepRandomFleet();
        return (settings.players().two().isHuman() ? players.pressEnter().keepRandomFleet() : players).fireToTheEnd();
    }

    @Test
    void randomLinesBreakNothingShowNoSecretAndAreAlwaysAnsweredInWords() {
        Set<String> unasked = new HashSet<>(Readout.allQuestions());
        for (int seed = 0; seed < 50; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            Typist players = Typist.welcomed(randomSettings(random));
            for (int i = 0; i < 400 && !players.dialogue().isOver(); i++) {
                List<Object> before = players.state();
                boolean directing = players.isAsked("ask.DIRECTION");
                answerAtRandom(players, random);
                unasked.remove(players.question());
                assertKeepsSecrets(players);
                assertIsWorded(players);
                // A refused direction or custom set leads back to the question before.
                boolean mayGoBack = directing || players.isAsked("ask.SHIP_SET");
                if (!mayGoBack && players.scene().hasProblem()) {
                    assertThat(withoutPrompt(players.state())).isEqualTo(withoutPrompt(before));
                }
            }
        }
        assertThat(unasked)
                .isSubsetOf(
                        "ask.SALVO_READY",
                        "ask.WAITING",
                        "ask.JOIN",
                        "ask.WAITING_FOR_FLEET",
                        "ask.WAITING_FOR_GAME",
                        "ask.NEW_PLACE",
                        "ask.RETRY",
                        "ask.RETRY_SOLVED",
                        "ask.SAVED_GAMES",
                        "ask.NO_SAVED_GAMES",
                        "ask.GAME_ACTION",
                        "ask.CONFIRM_DELETE",
                        "ask.RECORDS",
                        "ask.NO_RECORDS",
                        "ask.PLAYER_PAGE",
                        "ask.FAREWELL");
    }

    private static List<Object> withoutPrompt(List<Object> state) {
        return state.subList(1, state.size());
    }

    private static void answerAtRandom(Typist players, RandomGenerator random) {

        String line = Games.pick(LINES, random);
        boolean leaves =
                line.equals("n") && players.isAsked("ask.WELCOME", "ask.REMATCH", "ask.NEXT_GAME", "ask.NEW_MATCH");
        if (players.isAsked("ask.SHOT") && random.nextInt(4) == 0) {
            players.fireAtNextCell();
        } else if (players.isAsked("ask.MENU") && random.nextInt(10) == 0) {
            players.choose(MenuEntry.QUIT).type("help");
        } else if (players.isAsked("ask.MENU") && random.nextInt(10) == 0) {
            players.press(new Intent.QuitIfSure());
        } else if (!leaves && !players.isAsked("ask.CONFIRM_QUIT", "ask.CONFIRM_LEAVE")) {
            players.type(line);
        } else {
            players.pressEnter();
        }
    }

    private static void assertKeepsSecrets(Typist players) {
        if (!players.showsAnOcean() || players.record().game().isOver()) {
            return;
        }
        // While ships are placed or looked at, the ocean in focus is the player's own.
        if (players.boards().focused().fleet() != null) {
            assertThat(players.isAsked("ask.SHOT", "ask.SALVO", "ask.SALVO_READY", "ask.MENU", "ask.CONFIRM_RESIGN"))
                    .isFalse();
            assertThat(players.openFleets()).containsExactly(players.boards().focus());
            assertThat(players.isSecret()).isEqualTo(players.boards().isHotSeat());
        } else {
            assertThat(players.openFleets()).isEqualTo(players.boards().isHotSeat() ? List.of() : List.of(Side.ONE));
        }
    }

    private static void assertIsWorded(Typist players) {
        PromptText prompts = new PromptText(players.texts());
        Scene scene = players.scene();
        assertThat(players.asked()).isNotBlank();
        assertThat(players.asked() + players.told() + prompts.advice(scene.prompt()) + prompts.menu(scene))
                .doesNotContain("{", "}", "null", "@");
    }
}
