package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.cli.Program.Run;
import battleship.cli.arguments.HelpPage;
import battleship.cli.arguments.Parser;
import battleship.cli.arguments.Subcommand;
import battleship.flow.settings.Language;
import battleship.text.Invocation;
import battleship.text.Translations;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.OptionSpec;

class UsageTest {
    @TempDir
    Path folder;

    static Stream<String> commands() {
        return Stream.concat(Stream.of(Parser.PROGRAM), Program.model(Parser.PROGRAM).subcommands().keySet().stream());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --nonsense                              | --nonsense
            --rule polish                           | --rules
            nonsense                                | nonsense
            resum                                   | resume
            resume one two                          | two
            games --reveal                          | --reveal
            --size                                  | --size
            --plain=3                               | --plain=3
            --size 0                                | 25
            --size 26x3                             | 26x3
            --size -3                               | -3
            --size abc                              | abc
            --size 99999999999999999999             | 25
            --ships raft=1                          | torpedo-boat
            --ships carrier                         | carrier
            --ships carrier=-1                      | carrier=-1
            --ships carrier=1,carrier=2             | carrier=1,carrier=2
            --ships carrier=626                     | 625
            --ships carrier=0                       | --help
            --ships carrier=200                     | 25x25
            --size 4 --ships classic                | 4x4
            --size 5 --ships polish --spacing apart | 5x5
            --rules chess                           | russian
            --spacing far                           | apart
            --turns twice                           | salvo
            --first 3                               | random
            --vs expert                             | hard
            --color pink                            | never
            --names a,b,c                           | --names
            --seed 1.5                              | 1.5
            --reveal                                | --vs
            --vs human --super-instinct             | --vs
            --save ~/game --no-save                 | --no-save
            --save=                                 | --help
            bench                                   | --vs
            bench --vs human                        | --vs
            bench --vs easy --games 0               | --games
            bench --vs easy --size 3                | 3x3
            --vs bogus games                        | bogus
            --size 0 completion                     | --size
            --color pink --color never              | pink
            games --color pink                      | pink
            --seed x resume                         | --seed
            help nonsense                           | resume
            --port 7000                             | --port
            --port 7000 --names host                | --port
            game.txt resume                         | game.txt
            --no-reveal                             | --no-reveal
            --names a,b,c --help                    | --names
            """)
    void aWrongCommandLineIsExplainedInThePlayersLanguage(String commandLine, String mention) {
        Set<String> reasons = new HashSet<>();
        for (Language language : Language.values()) {
            Run run = new Program(folder).run("--lang " + language.keyword() + " " + commandLine);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err())
                    .contains(mention, Translations.of(language).say("usage.seeHelp", Invocation.command()))
                    .endsWith(" --help" + System.lineSeparator())
                    .doesNotContain("Exception");
            reasons.add(run.err().lines().findFirst().orElseThrow());
        }
        assertThat(reasons).hasSameSizeAs(Language.values());
    }

    @Test
    void anUnknownLanguageIsRefusedInTheLocalesOwn() {
        Run run = new Program(folder).variable("LANG", "fr_FR.UTF-8").run("--lang de");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("en, fr, pl", "Essayez");
    }

    @Test
    void anArgumentCannotWriteToTheTerminal() {
        assertThat(new Program(folder).run("--size \033[2J").err())
                .contains("[2J")
                .doesNotContain("\033");
    }

    @Test
    void anAtSignNamesNoFile() throws Exception {
        Files.writeString(folder.resolve("arguments"), "--version");
        assertThat(new Program(folder).run("@~/arguments").status()).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpExplainsEveryOptionInEveryLanguage(String name) {
        Set<String> helps = new HashSet<>();
        for (Language language : Language.values()) {
            String command = name.equals(Parser.PROGRAM) ? "" : name + " ";
            Run run = new Program(folder).run(command + "--help --lang " + language.keyword());
            assertThat(run.status()).isZero();
            assertThat(run.out()).contains("java -jar battleship.jar");
            assertThat(run.out().lines()).allMatch(line -> line.length() <= 80);
            for (OptionSpec option : Program.model(name).options()) {
                String shown = option.negatable()
                        ? option.longestName().replaceFirst("--(no-)?", "--[no-]")
                        : option.longestName();
                assertThat(run.out()).containsPattern(Pattern.quote(shown) + "( \\S+)? {2,}\\S");
            }
            helps.add(run.out());
        }
        assertThat(helps).hasSameSizeAs(Language.values());
    }

    @Test
    void helpListsTheSubcommands() {
        assertThat(new Program(folder).run("-h").out())
                .contains("  resume ", "  replay ", "  games ", "  bench ", "  completion ", "  help ");
    }

    @ParameterizedTest
    @CsvSource({"--size 5x5, resume", "--vs easy, host", "--no-save, games", "--plain, completion", "--port 1, bench"})
    void anotherCommandsOptionIsRefusedOnBothSides(String option, String command) {
        for (String commandLine : List.of(option + " " + command, command + " " + option)) {
            Run run = new Program(folder).run(commandLine);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).startsWith("Unknown option or argument: " + option.split(" ", -1)[0]);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "host --port x, host --help",
        "--port x host, host --help",
        "bench, bench --help",
        "--names host --size 0, --help",
        "help nonsense, --help"
    })
    void anErrorPointsToTheHelpOfItsCommand(String commandLine, String help) {
        assertThat(new Program(folder).run(commandLine).err()).contains("Try: " + Invocation.command() + " " + help);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theHelpCommandPrintsTheSamePageAsTheOption(String name) {
        String command = name.equals(Parser.PROGRAM) ? "" : " " + name;
        Run run = new Program(folder).run("--lang fr help" + command);
        assertThat(run.status()).isZero();
        assertThat(run).isEqualTo(new Program(folder).run("--lang fr" + command + " --help"));
    }

    @Test
    void helpHasTheGroupsOfTheMenuAndShowsValuesAfterASpace() {
        assertThat(new Program(folder).run("--help").out())
                .containsSubsequence(
                        "Players:",
                        "--vs WHO",
                        "Rules:",
                        "--size WxH",
                        "--seed N",
                        "Display:",
                        "--[no-]bell",
                        "--plain",
                        "Practice:",
                        "--reveal",
                        "Commands:")
                .doesNotContainPattern("--[a-z]+=");
    }

    @ParameterizedTest
    @CsvSource({"20, 55", "60, 60", "120, 120"})
    void helpIsWrappedToTheTerminalExceptForItsExamples(int columns, int width) {
        String page = HelpPage.of(Subcommand.PLAY, Language.EN, columns);
        assertThat(page.substring(page.indexOf("Options:"), page.indexOf("Examples:"))
                        .lines()
                        .mapToInt(String::length)
                        .max()
                        .orElseThrow())
                .isBetween(width - 15, width);
        assertThat(page).contains("--size 12x8 --ships carrier=2,submarine=1");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theHelpOfBenchIsTrueOfBench(Language language) {
        assertThat(HelpPage.of(Subcommand.BENCH, language, 200))
                .contains("easy, normal, hard")
                .doesNotContain("human", "question", "pytanie", "--match", "bell");
    }

    @Test
    void theVersionIsOneLine() {
        Run run = new Program(folder).run("--version");
        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Battleship ").hasLineCount(1);
    }
}
