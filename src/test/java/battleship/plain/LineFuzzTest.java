package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.plain.ScriptedTerminal.Shown;
import battleship.record.Autosave;
import battleship.text.TerminalText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random lines through line mode, with a save folder that comes and goes. {@code -Dfuzz.inputs=1000000} makes a long run of it. */
class LineFuzzTest {
    private static final int INPUTS = Integer.getInteger("fuzz.inputs", 4500);
    private static final int INPUTS_A_RUN = 300;
    private static final Pattern SHIP = Pattern.compile("[■□]|[a-y][0-9]+-[a-y][0-9]+");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n]]");

    @TempDir
    Path folder;

    private final Set<Question> asked = EnumSet.noneOf(Question.class);
    private int inputs;
    private int records;
    private SaveOutages outages;
    private Scene previous;

    @ParameterizedTest
    @EnumSource(Language.class)
    void randomLinesBreakNothingAndRevealNothing(Language language) throws IOException {
        outages = new SaveOutages(folder);
        for (long seed = language.ordinal(); inputs * Language.values().length < INPUTS; seed += 10) {
            try {
                runProgram(language, seed);
                records += outages.readAndRemoveRecords();
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
            }
        }
        assertThat(asked).contains(Question.HAND_OVER, Question.SHOT, Question.MENU, Question.REMATCH);
        assertThat(records).isPositive();
        assertThat(outages.recoveries()).isPositive();
    }

    private void runProgram(Language language, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Settings settings = Settings.defaults(language)
                .with(Setting.RULES, Games.pick(Preset.values(), random))
                .with(
                        Setting.OPPONENT,
                        Typist.opponent(random.nextInt(3) == 0 ? Games.pick(Level.values(), random) : null));
        settings = settings.offering(Games.withRandomHouseRules(settings.rules(), random));
        RandomLines typist = new RandomLines(random);
        int last = inputs + INPUTS_A_RUN;
        ScriptedTerminal terminal = new ScriptedTerminal(page -> {
            check(page);
            outages.check(page.scene(), Objects.requireNonNullElse(previous, page.scene()));
            previous = page.scene();
            outages.maybeSwitch(random);
            return inputs++ < last
                    ? new LineDevice.Result.Line(typist.answer(page.scene()))
                    : LineDevice.Result.None.ENDED;
        });
        Autosave autosave = outages.startProgram();
        terminal.run(Dialogue.welcome(Typist.series(settings, seed)), autosave, Dialogues.BARE, random.nextInt(4) == 0);
        outages.check(terminal.lastScene(), previous);
        assertThat(terminal.showsSecretPage()).isFalse();
    }

    private void check(Shown page) {
        asked.add(page.scene().question());
        assertThat(page.text()).doesNotContainPattern(CONTROL);
        assertThat(page.text().lines().filter(line -> line.contains("·")))
                .allMatch(line -> TerminalText.width(line) < 80);
        View view = page.scene().view();
        boolean over = view instanceof View.Ending || view instanceof View.OfReview;
        if (view instanceof View.Curtain
                || (view instanceof View.WithBoards sea && sea.boards().isHotSeat() && !over)) {
            assertThat(page.lasting()).doesNotContainPattern(SHIP);
        } else if (view instanceof View.Battle battle) {
            long ownAndLegend = battle.boards().rules().ships().cells() + 1L;
            assertThat(page.text().chars().filter(symbol -> symbol == '■').count())
                    .isLessThanOrEqualTo(ownAndLegend);
        }
    }
}
