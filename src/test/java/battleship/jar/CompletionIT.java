package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.cli.arguments.CompletionScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses Tab in real shells. A shell that is not installed is skipped. */
@DisabledOnOs(OS.WINDOWS)
class CompletionIT {
    private static final String PROMPT = "ready>";
    private static final String BASH = "/bin/bash --norc --noprofile";
    private static final String ZSH = "/bin/zsh -f";
    private static final String COMPINIT = "autoload compinit; compinit -u -D";

    @TempDir
    Path folder;

    static Stream<Arguments> shells() {
        return Stream.of(Arguments.of(BASH, "true"), Arguments.of(ZSH, "true"), Arguments.of(ZSH, COMPINIT));
    }

    @ParameterizedTest
    @MethodSource("shells")
    void aFilesNameStaysText(String command, String setUp) throws IOException {
        for (String name : List.of("1 $(touch ran).txt", "2 `touch ran`.txt", "Ann's game.txt")) {
            Files.createFile(folder.resolve(name));
        }
        try (Pty shell = start(command, setUp)) {
            enter(shell, "source ./completion");
            assertThat(enter(shell, "battleship resume 1\t")).contains("<resume><1 $(touch ran).txt>");
            assertThat(enter(shell, "battleship --save 2\t")).contains("<--save><2 `touch ran`.txt>");
            assertThat(enter(shell, "battleship replay An\t")).contains("<replay><Ann's game.txt>");
            assertThat(enter(shell, "battleship resume \t\t")).contains("touch");
        }
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @ParameterizedTest
    @MethodSource("shells")
    void commandsOptionsAndValuesAreCompleted(String command, String setUp) throws IOException {
        try (Pty shell = start(command, setUp)) {
            enter(shell, "source ./completion");
            assertThat(enter(shell, "battleship --vs ha\t--spa\ta\t")).contains("<--vs><hard><--spacing><apart>");
            assertThat(enter(shell, "battleship --no-b\tho\t--po\t")).contains("<--no-bell><host><--port>");
            assertThat(enter(shell, "battleship --names host --po\t")).contains("<host><--po>");
            assertThat(enter(shell, "battleship resume --si\t")).contains("<resume><--si>");
            assertThat(enter(shell, "battleship hel\tbe\t")).contains("<help><bench>");
        }
    }

    @ParameterizedTest
    @CsvSource({BASH + ", true", ZSH + ", " + COMPINIT})
    void aValueIsCompletedAfterAnEqualsSign(String command, String setUp) throws IOException {
        try (Pty shell = start(command, setUp)) {
            enter(shell, "source ./completion");
            assertThat(enter(shell, "battleship --vs=ha\tbe\t")).contains("<--vs=hard><bench>");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", COMPINIT})
    void nothingOfAZshUsersChanges(String setUp) throws IOException {
        String state = "{ setopt; alias; bindkey; print -l ${(ok)functions:#_battleship*}; } > ";
        try (Pty shell = start(ZSH, setUp)) {
            enter(shell, state + "before; source ./completion; " + state + "after");
        }
        assertThat(folder.resolve("after")).isNotEmptyFile().hasSameTextualContentAs(folder.resolve("before"));
    }

    /** In this shell, {@code battleship} only prints its arguments, each in angle brackets. */
    private Pty start(String command, String setUp) throws IOException {
        List<String> words = List.of(command.split(" ", -1));
        assumeTrue(Files.isExecutable(Path.of(words.get(0))));
        Files.writeString(folder.resolve("completion"), CompletionScript.text());
        Map<String, String> variables = Map.of("PATH", "/usr/bin:/bin", "TERM", "xterm", "HOME", folder.toString());
        Pty shell = new Pty(words, variables, folder, 200, 50);
        enter(shell, setUp + "; battleship() { printf '<%s>' \"$@\"; echo; }; PS1=" + PROMPT.replace(">", "'>'"));
        return shell;
    }

    /** Types a line, and returns what the shell wrote before it asked for the next one. */
    private static String enter(Pty shell, String line) throws IOException {
        // The quotes keep the echo of the typed line from being taken for the command's output.
        shell.answer(line + " ; echo fini''shed")
                .awaitRaw("finished")
                .awaitScreen("the prompt", screen -> screen.strip().endsWith(PROMPT));
        return shell.rawSinceInput();
    }
}
