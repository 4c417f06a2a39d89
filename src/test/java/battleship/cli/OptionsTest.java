package battleship.cli;

import static battleship.cli.Program.DUEL;
import static battleship.cli.Program.PLACED;
import static battleship.cli.Program.WON;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.cli.Program.Run;
import battleship.cli.arguments.Options;
import battleship.cli.arguments.Subcommand;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Pair;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @TempDir
    Path folder;

    private Program program;

    @BeforeEach
    void install() {
        program = new Program(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --plain --no-mouse              | ;; | ocean 10x10;spacing touch;turns alternate;player 2 human;first 1
            --rules polish                  | ;; | patrol-boat=4;spacing apart;turns alternate
            --rules russian                 | ;; | patrol-boat=4;spacing apart;turns again
            --rules=SALVO                   | ;; | carrier=1;spacing touch;turns salvo
            --size 12x8                     | ;  | ocean 12x8
            --ships polish                  | ;  | patrol-boat=4;spacing touch
            --ships carrier=2,submarine=1   | ;  | ships carrier=2 submarine=1
            --rules russian --spacing touch | ;; | spacing touch;turns again
            --turns salvo --first 2         | ;; | turns salvo;first 2
            --vs normal                     | ;; | player 2 normal
            --names Zoé,@Bob                | ;; | player 1 human Zoé;player 2 human @Bob
            --names ,Blue                   | ;; | player 2 human Blue
            --names games                   | ;; | player 1 human games
            --vs hard --vs EASY             | ;; | player 2 easy
            --no-animation --bell --bell    | ;; | ocean 10x10
            --seed -42                       | ;; | seed -42
            --vs easy --super-instinct      | ;; | aids super-instinct
            """)
    void optionsReachTheRecord(String options, String defaults, String lines) throws IOException {
        assertThat(program.run(options + " --save ~/game.txt", "y;" + defaults + "auto;")
                        .status())
                .isZero();
        assertThat(Files.readString(folder.resolve("game.txt"))).contains(lines.split(";", -1));
    }

    @Test
    void theSameSeedAndAnswersGiveTheSameGame() {
        String options = "--rules polish --vs hard --no-save --seed ";
        String answers = "y;;;auto;;a1;b2;c3;";
        assertThat(program.run(options + 5, answers))
                .isEqualTo(program.run(options + 5, answers))
                .isNotEqualTo(program.run(options + 6, answers));
    }

    @Test
    void anOptionCountsBeforeTheSubcommandUnlessItIsGivenAgain() {
        assertThat(program.run("--lang fr games").out()).startsWith("Aucune");
        assertThat(program.run("--lang fr games --lang pl").out()).startsWith("Nie ma");
        assertThat(program.run("--vs easy --size 5 --ships cruiser=1 bench --games 2")
                        .out())
                .contains("easy", "5x5");
    }

    @Test
    void aCommandsOwnOptionsMayStandBeforeIt() {
        assertThat(program.run("--games 2 --csv bench --vs easy").out()).hasLineCount(3);
        assertThat(program.parse("--port 7000 host").get(Options.PORT)).contains(7000);
        assertThat(program.parse("--save resume resume").command()).isEqualTo(Subcommand.RESUME);
        assertThat(program.parse("--names ${user.home}").get(Options.NAMES)).contains(new Pair<>("${user.home}", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "bell, on, --no-bell, OFF",
        "bell, off, --bell, ON",
        "bell, on, --plain, ON",
        "bell, on, --bell resume --no-bell, OFF",
        "bell, off, --no-bell resume --bell, ON",
        "bell, on, --no-bell resume, OFF",
        "animation, off, --animation, ON",
        "animation, on, --no-animation, OFF",
        "animation, off, --no-animation --animation, ON",
        "mouse, off, --mouse, ON",
        "ascii, on, --no-ascii, OFF"
    })
    void aRememberedToggleIsOverriddenForOneRun(String key, String remembered, String commandLine, Toggle expected) {
        Settings settings = program.parse(commandLine).settings().recalling(Map.of(key, remembered));
        assertThat((Object) settings.get(Setting.remembered(key).orElseThrow())).isEqualTo(expected);
        assertThat(settings.remembered()).containsEntry(key, remembered);
    }

    @Test
    void eitherPlayerMayBeDrawnToBegin() {
        assertThat(IntStream.range(0, 12)
                        .mapToObj(seed -> program.run(DUEL + " --no-save --first random --seed " + seed, PLACED))
                        .map(run -> run.out().contains("Player 1 fires first")))
                .contains(true, false);
    }

    @Test
    void revealShowsTheComputersShips() {
        String options = DUEL + " --vs easy --ascii --no-save";
        assertThat(shipCellsInBattle(program.run(options, "y;auto;;"))).isEqualTo(2);
        assertThat(shipCellsInBattle(program.run(options + " --reveal", "y;auto;;")))
                .isEqualTo(4);
    }

    private static long shipCellsInBattle(Run run) {
        String boards = run.out()
                .substring(run.out().indexOf("Computer's fleet"), run.out().indexOf("afloat"));
        return boards.chars().filter(symbol -> symbol == 'S').count();
    }

    @ParameterizedTest
    @CsvSource({
        "en, LANG, C, Hello",
        "de, LANG, de_DE.UTF-8, Hello",
        "fr, TERM, xterm, Bonjour",
        "fr, LC_ALL, pl_PL.UTF-8, Dzień dobry",
        "fr, LANG, en_US.UTF-8, Hello",
        "fr, LC_ALL, C, Hello",
        "en, LANG, pl_PL.UTF-8, Dzień dobry",
        "en, LC_MESSAGES, fr_CA, Bonjour"
    })
    void theLocaleChoosesTheLanguage(String jvmLanguage, String variable, String value, String greeting) {
        program.property("user.language", jvmLanguage).variable(variable, value);
        assertThat(program.run("").out()).contains(greeting);
        assertThat(program.run("--lang pl").out()).contains("(t/n)");
    }

    @Test
    void aPipeIsColouredOnlyOnRequest() {
        assertThat(program.run(DUEL, WON).out()).doesNotContain("\033");
        assertThat(program.run(DUEL + " --color never", WON).out()).doesNotContain("\033");
        assertThat(program.variable("NO_COLOR", "1")
                        .run(DUEL + " --color always", WON)
                        .out())
                .contains("31mX");
    }

    @Test
    void asciiAndSpeechChangeTheBoards() {
        assertThat(program.run(DUEL + " --ascii", WON).out()).contains("a b c").matches("\\p{ASCII}*");
        assertThat(program.run(DUEL + " --speech", WON).out())
                .contains("Keep it at a1-b1?", "Player 2's turn.")
                .doesNotContain("a b c");
    }

    @Test
    void aClosedOutputIsANormalEnd() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        Run run = program.run(DUEL, WON, closed);
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
    }
}
