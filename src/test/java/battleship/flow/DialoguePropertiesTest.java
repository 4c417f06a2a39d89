package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.store.Autosave;
import battleship.text.PromptText;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** What holds under random rules, whatever is typed. */
class DialoguePropertiesTest {
    private static final String[] LINES =
            ("help,hint,heat,menu,back,undo,reset,auto,auto,start,options,new,resign,replay,next,previous,play,summary,fire"
                            + ",look a,o,o,n,0,1,1,2,3,4,5,7,8,3x2,a1,b2,c1 b3,a1 right,b1 down,c3 up,left,z99,?!,,,,,,")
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
            Side winner = players.view(View.Ending.class).winner();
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
        Set<Question> asked = EnumSet.noneOf(Question.class);
        for (int seed = 0; seed < 50; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            Typist players = Typist.welcomed(randomSettings(random));
            for (int i = 0; i < 400 && !players.dialogue().isOver(); i++) {
                List<Object> before = players.state();
                boolean directing = players.question() == Question.DIRECTION;
                answerAtRandom(players, random);
                asked.add(players.question());
                assertKeepsSecrets(players);
                assertIsWorded(players);
                // A refused direction or custom set leads back to the question before.
                boolean mayGoBack = directing || players.question() == Question.SHIP_SET;
                if (!mayGoBack && players.notices().stream().anyMatch(Notice.Problem.class::isInstance)) {
                    assertThat(withoutPrompt(players.state())).isEqualTo(withoutPrompt(before));
                }
            }
        }
        assertThat(EnumSet.complementOf(EnumSet.copyOf(asked)))
                .isSubsetOf(
                        Question.SALVO_READY,
                        Question.WAITING,
                        Question.JOIN,
                        Question.WAITING_FOR_FLEET,
                        Question.WAITING_FOR_GAME,
                        Question.NEW_PLACE,
                        Question.RETRY,
                        Question.RETRY_SOLVED,
                        Question.SAVED_GAMES,
                        Question.NO_SAVED_GAMES,
                        Question.GAME_ACTION,
                        Question.CONFIRM_DELETE,
                        Question.RECORDS,
                        Question.NO_RECORDS,
                        Question.PLAYER_PAGE,
                        Question.FAREWELL);
    }

    private static List<Object> withoutPrompt(List<Object> state) {
        return state.subList(1, state.size());
    }

    private static void answerAtRandom(Typist players, RandomGenerator random) {
        Question question = players.question();
        String line = Games.pick(LINES, random);
        boolean leaves = line.equals("n") && (question == Question.WELCOME || question.kind() == Question.Kind.RESULT);
        if (question == Question.SHOT && random.nextInt(4) == 0) {
            players.fireAtNextCell();
        } else if (question == Question.MENU && random.nextInt(10) == 0) {
            players.type("6", "help");
        } else if (question == Question.MENU && random.nextInt(10) == 0) {
            players.press(new Intent.QuitIfSure());
        } else if (!leaves && question != Question.CONFIRM_QUIT && question != Question.CONFIRM_LEAVE) {
            players.type(line);
        } else {
            players.pressEnter();
        }
    }

    private static void assertKeepsSecrets(Typist players) {
        View view = players.scene().view();
        if (view instanceof View.Placement || view instanceof View.OwnFleet) {
            assertThat(players.openFleets()).containsExactly(players.boards().focus());
            assertThat(view.isSecret()).isEqualTo(players.boards().isHotSeat());
        } else if (view instanceof View.Battle) {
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
