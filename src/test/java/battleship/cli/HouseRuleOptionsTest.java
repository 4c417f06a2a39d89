package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRuleOptionsTest {
    private static final String ALL = " --shots 2 --hits named --sonar 1";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --shots 3 --turns again | --turns again contradicts --shots 3.
            --turns alternate --shots 9 | --turns alternate contradicts --shots 9.
            bench --vs easy --shots 2 --turns again | --turns again contradicts --shots 2.
            --lang fr --shots 3 --turns again | --turns again contredit --shots 3.
            --shots 1 | --shots cannot be “1”. Choose from: off, 2, 3, 4, 5, 6, 7, 8, 9.
            --shots 10 | --shots cannot be “10”.
            --hits yes | --hits cannot be “yes”. Choose from: anonymous, named.
            --sonar 0 | --sonar cannot be “0”. Choose from: off, 1, 2, 3.
            """)
    void aWrongValueOrAContradictionIsRefused(String commandLine, String message) {
        Program.Run run = new Program(folder).run(commandLine);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --shots 4 | ships may touch, salvos of 4 Commands
            --turns salvo --shots 4 | ships may touch, salvos of 4 Commands
            --shots 4 --rules russian | salvos of 4 Commands
            --turns again --turns salvo --shots 4 | salvos of 4 Commands
            --shots off --turns salvo | ships may touch, salvos Commands
            --sonar 3 --hits NAMED --rules salvo | salvos, named hits, sonar of range 3 Commands
            """)
    void theWelcomeNamesTheRulesOnce(String commandLine, String rules) {
        assertThat(new Program(folder).run(commandLine).prose()).contains(rules);
    }

    @Test
    void theListOfGamesAndTheBenchNameTheRules() {
        Program program = new Program(folder);
        String named = "salvos of 2, named hits, sonar of range 1";
        program.run(Program.DUEL + ALL, Program.PLACED + "a1 c3;");
        program.run("--sonar 2", "y;;;auto;");

        assertThat(program.run("games").prose()).contains(named, "10x10, classic, sonar of range 2");
        assertThat(program.run("replay 1").prose()).contains("hit (torpedo boat)", "miss (nothing within 1)");
        assertThat(program.run("bench --vs easy --games 1" + ALL).prose()).contains(named);
    }
}
