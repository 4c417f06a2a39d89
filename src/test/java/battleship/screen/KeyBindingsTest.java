package battleship.screen;

import static battleship.terminal.Input.Key.DOWN;
import static battleship.terminal.Input.Key.END;
import static battleship.terminal.Input.Key.ENTER;
import static battleship.terminal.Input.Key.ESCAPE;
import static battleship.terminal.Input.Key.HELP;
import static battleship.terminal.Input.Key.HOME;
import static battleship.terminal.Input.Key.LEFT;
import static battleship.terminal.Input.Key.RIGHT;
import static battleship.terminal.Input.Key.TAB;
import static battleship.terminal.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import battleship.flow.GamesFolder;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.terminal.Input;
import battleship.theme.Palette;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The footer and F1 tell the truth about the keys. */
class KeyBindingsTest {
    private static final Size SMALL = new Size(5, 5);

    private static final Map<String, List<Input>> KEYS = Map.ofEntries(
            Map.entry("Arrows", List.of(UP, DOWN, LEFT, RIGHT)),
            Map.entry("↑", List.of(UP)),
            Map.entry("↓", List.of(DOWN)),
            Map.entry("←", List.of(LEFT)),
            Map.entry("→", List.of(RIGHT)),
            Map.entry("Home", List.of(HOME)),
            Map.entry("End", List.of(END)),
            Map.entry("Enter", List.of(ENTER)),
            Map.entry("Esc", List.of(ESCAPE)),
            Map.entry("Tab", List.of(TAB)),
            Map.entry("F1", List.of(HELP)),
            Map.entry("Del", List.of(Input.Key.DELETE)),
            Map.entry("Backspace", List.of(Input.Key.BACKSPACE)),
            Map.entry("Space", List.of(new Input.Text(" "))));

    @TempDir
    static Path folder;

    private static Tester welcome() {
        return Tester.of(Tester.english());
    }

    private static Tester battle(Turns turns) {
        return Tester.inSmallBattle(SMALL, turns).send(RIGHT, DOWN);
    }

    private static Tester ending() {
        return battle(Turns.AGAIN).fire("d4", "b2", "b3").settle();
    }

    private static Tester summary() {
        return ending().type("replay", "summary");
    }

    private static Tester inNameField() {
        return welcome().click("Player 1").send(new Input.Text("Ann"));
    }

    /** Each cursor is away from the edges, where an arrow rightly does nothing. */
    static Stream<Named<Supplier<Tester>>> pages() {
        GamesFolder games = new GamesFolder(folder).wonTimes(3, "Ann", "Bob");
        Supplier<Tester> history =
                () -> new Tester(games.welcome(Tester.english()), games.runner(), Tester.COLOUR).type("history");
        return Stream.of(
                named("welcome", KeyBindingsTest::welcome),
                named("a name", KeyBindingsTest::inNameField),
                named("options", () -> welcome().openOptions()),
                named("size", () -> welcome().agree()),
                named("ships", () -> welcome().agree().pressEnter()),
                named("placing", () -> welcome().startWithDefaults().send(RIGHT, DOWN)),
                named(
                        "placing, at the buttons",
                        () -> welcome().startWithDefaults().send(ESCAPE)),
                named("fleet ready", () -> welcome().startWithDefaults().type("auto")),
                named("hand-over", () -> welcome().startWithDefaults().keepRandomFleet()),
                named("battle", () -> battle(Turns.ALTERNATE)),
                named("battle, at the buttons", () -> battle(Turns.ALTERNATE).send(TAB)),
                named("typing", () -> battle(Turns.ALTERNATE).send(new Input.Text("c3"))),
                named("salvo", () -> battle(Turns.SALVO)),
                named("full salvo", () -> battle(Turns.SALVO).send(ENTER, RIGHT, ENTER)),
                named("menu", () -> battle(Turns.ALTERNATE).send(ESCAPE)),
                named("winner", KeyBindingsTest::ending),
                named("both fleets", () -> ending().pressEnter()),
                named("advice", () -> ending().type("replay")),
                named("replay", () -> ending().type("replay", "2")),
                named("summary", KeyBindingsTest::summary),
                named("saved games", () -> history.get().send(DOWN)),
                named("saved games, at the buttons", () -> history.get().send(TAB)),
                named("records", () -> history.get().type("records")));
    }

    private static String footer(Tester tester) {
        return tester.screen()
                .lines()
                .filter(row -> row.contains("F1"))
                .findFirst()
                .orElseThrow()
                .strip();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyKeyInTheFooterDoesSomethingThatIsNotRefused(Supplier<Tester> page) {
        String footer = footer(page.get().resize(120, 30));
        List<Input> listed = Pattern.compile("[↑↓←→]|\\w+(?=[,:])")
                .matcher(footer)
                .results()
                .flatMap(name -> KEYS.getOrDefault(name.group(), List.of()).stream())
                .toList();
        assertThat(listed).as(footer).hasSizeGreaterThan(1);
        for (Input key : listed) {
            Tester tester = page.get();
            String before = tester.painted();
            assertThat(tester.send(key).painted().equals(before))
                    .as("%s does nothing in: %s", key, footer)
                    .isFalse();
            assertThat(tester.scene().hasProblem())
                    .as("%s is refused in: %s", key, footer)
                    .isFalse();
        }
    }

    @Test
    void theSummaryOffersOnlyTheStepsThatItHas() {
        assertThat(footer(summary())).contains("←: last move").doesNotContain("step", "End", "jump");
        assertThat(summary().send(LEFT).screen()).contains("Move 3 of 3");
        assertThat(summary().send(HOME).screen()).contains("Move 1 of 3");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aNarrowFooterKeepsWholePhrasesAndF1(Language language) {
        Tester tester =
                Tester.of(Tester.english().with(Setting.LANGUAGE, language)).resize(60, 20);
        assertThat(footer(tester)).contains(" · ").doesNotContain("…");
        assertThat(footer(tester.startWithDefaults())).contains(" · ").doesNotContain("…");
    }

    @Test
    void helpListsTheKeysOfThePageAndTheMarksOfItsOcean() {
        assertThat(battle(Turns.ALTERNATE).resize(120, 44).send(HELP).screen())
                .contains(
                        "Enter, Space, click: fire", "Home, End, PgUp, PgDn: jump", "Tab: buttons", "wreck", "resign");
        assertThat(welcome().resize(120, 44).send(HELP).screen())
                .contains("Enter: choose")
                .doesNotContain("Marks", ": fire");
    }

    @Test
    void helpOpensInANameFieldAndLosesNothingTyped() {
        Tester tester = inNameField().send(HELP);
        assertThat(tester.screen()).contains("How to play");
        tester.send(ESCAPE, new Input.Text("a"), ENTER);
        assertThat(tester.scene().settings().get(Setting.NAMES).one()).isEqualTo("Anna");
    }

    @Test
    void theShipInHandIsSeenOverAPlacedOneWhichEnterPicksUp() {
        Tester tester = welcome().startWithDefaults().place("a1 right");
        Set<Integer> water = tester.coloursAt(Side.ONE, "g1");
        tester.send(tester.mouse(Input.Mouse.Action.MOVE, Side.ONE, "e1"));
        assertThat(tester.coloursAt(Side.ONE, "g1")).isNotEqualTo(water).contains(Palette.RED);
        assertThat(footer(tester)).contains("pick a ship up");
        assertThat(tester.pressEnter().placed()).isEmpty();
    }
}
