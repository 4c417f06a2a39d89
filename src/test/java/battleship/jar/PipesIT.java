package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The jar as scripts use it. */
@DisabledOnOs(OS.WINDOWS)
class PipesIT {
    @TempDir
    Path folder;

    @Test
    void aCopyOfTheJarPlaysInFrenchUnderTheCLocale() throws Exception {
        Launch launch = Launch.in(folder, "--lang", "fr").copied().variable("LC_ALL", "C");
        try (Piped game = launch.piped()) {
            game.answer("o", "12x8", "3", "0", "0", "0", "0", "1", "0");
            game.answer("b2", "droite", "o", "", "", "l8 góra", "", "");
            game.answer("l8", "menu", "2", "", "a1", "l7", "n");
            assertThat(game.finish()).isZero();
            assertThat(game.err()).isEmpty();
            assertThat(game.out())
                    .containsSubsequence(
                            "Bonjour et bienvenue",
                            "(o/n)",
                            "virez le joueur 2",
                            "Bravo",
                            "Attention, la partie commence",
                            "touché",
                            "coulé",
                            "Le joueur 1 gagne")
                    .doesNotContain("\033");
        }
    }

    @Test
    void aTurkishLocaleChangesNoWord() throws Exception {
        Launch launch = Launch.in(folder, "--rules", "CLASSIC", "--vs", "easy", "--save", "game.txt")
                .jvmOption("-Duser.language=tr")
                .jvmOption("-Duser.country=TR");
        try (Piped game = launch.piped()) {
            game.answer("Y", "", "", "A1 RIGHT", "", "AUTO", "", "I1", "HINT", "RESIGN", "Y", "QUIT");
            assertThat(game.finish()).isZero();
            assertThat(game.out()).containsSubsequence("fires at i1", "Hint", "You lose");
            assertThat(folder.resolve("game.txt")).content().contains("carrier a1 right", "resign 1");
        }
    }

    @Test
    void aKilledGameResumesWithItsLastShot() throws Exception {
        try (Piped game =
                Launch.in(folder, "--size", "3", "--ships", "torpedo-boat=1").piped()) {
            game.answer("y", "a1 right", "", "", "", "a1 down", "", "", "a1").await("Player 2, your shot");
        }
        try (Piped game = Launch.in(folder, "resume").piped()) {
            assertThat(game.answer("c3", "a2").finish()).isZero();
            assertThat(game.out()).containsSubsequence("Player 2, your shot", "Player 1 wins");
        }
    }

    @Test
    void aLineLargerThanTheHeapIsRefused() throws Exception {
        try (Piped game = Launch.in(folder).jvmOption("-Xmx16m").piped()) {
            game.send("x".repeat(20_000_000)).answer("", "y");
            assertThat(game.finish()).isZero();
            assertThat(game.out()).containsSubsequence("too long", "size of ocean");
        }
    }

    @Test
    void aClosedOutputEndsTheGameThoughInputGoesOn() throws Exception {
        try (Piped game = Launch.in(folder).inScript("yes | \"$@\" | head -n 3").piped()) {
            assertThat(game.finish()).isZero();
            assertThat(game.out()).contains("BATTLESHIP");
            assertThat(game.err()).doesNotContain("Exception");
        }
    }

    @Test
    void failuresHaveTheirOwnStatus() throws Exception {
        Files.writeString(folder.resolve("notes.txt"), "milk\n");
        try (Piped badFile = Launch.in(folder, "replay", "notes.txt").piped();
                Piped badOption = Launch.in(folder, "--size", "26").piped();
                Piped version = Launch.in(folder, "--version").piped()) {
            assertThat(badFile.finish()).isEqualTo(1);
            assertThat(badOption.finish()).isEqualTo(2);
            assertThat(version.finish()).isZero();
            assertThat(version.out()).matches("Battleship \\d+\\.\\d+\\S*\\R");
        }
    }
}
