package battleship;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import battleship.computer.Strategy;
import battleship.game.Game;
import battleship.game.Ocean;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    /** From the top down. Packages on one line do not use each other. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cli"),
            List.of("hosting"),
            List.of("screen", "plain"),
            List.of("text", "theme"),
            List.of("loop"),
            List.of("terminal", "flow"),
            List.of("review"),
            List.of("computer"),
            List.of("layout", "record"),
            List.of("habit"),
            List.of("game"));

    private static final JavaClasses PROGRAM = importProgram();

    private static JavaClasses importProgram() {
        // The rules need only the names of library classes, and reading those takes seconds.
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("battleship");
    }

    private static String[] packagesOf(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(name -> "battleship." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void everyClassBelongsToALayer() {
        classes().should().resideInAnyPackage(packagesOf(LAYERS)).check(PROGRAM);
    }

    @Test
    void aPackageUsesOnlyThoseBelowIt() {
        for (int depth = 0; depth < LAYERS.size(); depth++) {
            String[] notBelow = packagesOf(LAYERS.subList(0, depth + 1));
            for (String own : packagesOf(LAYERS.subList(depth, depth + 1))) {
                String[] forbidden = List.of(notBelow).stream()
                        .filter(other -> !other.equals(own))
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .allowEmptyShould(true)
                        .check(PROGRAM);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"layout", "computer"})
    void theHelpersInASubfolderServeOnlyItsParentPackage(String parent) {
        noClasses()
                .that()
                .resideOutsideOfPackage("battleship." + parent + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("battleship." + parent + ".*..")
                .check(PROGRAM);
    }

    @Test
    void theComputerNeverHoldsAGameOrAnOcean() {
        noClasses()
                .that()
                .resideInAnyPackage("battleship.computer..", "battleship.habit..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Game.class, Ocean.class)
                .check(PROGRAM);
    }

    @Test
    void theRulesUseNoFileClockOrLibrary() {
        classes()
                .that()
                .resideInAPackage("battleship.game..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "battleship.game",
                        "java.lang",
                        "java.lang.invoke",
                        "java.lang.runtime",
                        "java.util",
                        "java.util.function",
                        "java.util.regex",
                        "java.util.stream",
                        "org.jspecify.annotations",
                        "")
                .check(PROGRAM);
        noClasses()
                .that()
                .resideInAPackage("battleship.game..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Runtime.class, Thread.class)
                .check(PROGRAM);
    }

    @Test
    void whatDecidesAGameHasNoHiddenRandomnessOrClock() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "battleship.game..",
                        "battleship.layout..",
                        "battleship.computer..",
                        "battleship.review..",
                        "battleship.habit..",
                        "battleship.flow..")
                .or()
                .haveSimpleName("ComputerPlayer")
                .should()
                .callConstructor(Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethodWhere(target(nameMatching("nanoTime|currentTimeMillis|now")))
                .check(PROGRAM);
    }

    @Test
    void thePhasesReachNoFileAndWaitForNothing() {
        noClasses()
                .that()
                .resideInAPackage("battleship.flow..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Files.class,
                        Thread.class,
                        System.class,
                        Autosave.class,
                        GameLibrary.class,
                        Clock.class,
                        Strategy.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.util.concurrent..")
                .check(PROGRAM);
    }

    @Test
    void onlyTheServerKnowsSshdAndNothingOfHostingStartsAProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("battleship.hosting.ssh")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.sshd..")
                .check(PROGRAM);
        noClasses()
                .that()
                .resideInAPackage("battleship.hosting..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class, battleship.terminal.Console.class)
                .check(PROGRAM);
    }
}
