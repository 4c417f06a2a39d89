package battleship.text;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.CharactersTest;
import battleship.game.Games;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TerminalTextTest {
    private static final String ACUTE = "\u0301";

    @ParameterizedTest
    @CsvSource({"'', 0", "Żółć, 4", "戦艦, 4", "e\u0301te\u0301, 3", "🚢, 2", "𠀀a, 3"})
    void widthIsInTerminalColumns(String text, int columns) {
        assertThat(TerminalText.width(text)).isEqualTo(columns);
        assertThat(TerminalText.pad(text, 6)).isEqualTo(text + " ".repeat(6 - columns));
        assertThat(TerminalText.padLeft(text, 6)).isEqualTo(" ".repeat(6 - columns) + text);
    }

    @ParameterizedTest
    @CsvSource({
        "ship, 4, ship",
        "ships, 4, shi…",
        "戦艦大和, 4, 戦…",
        "🚢🚢🚢, 5, 🚢🚢…",
        "e\u0301tait, 2, e\u0301…",
        "ship, 1, …",
        "ship, 0, ''"
    })
    void shorteningSplitsNoCharacter(String text, int columns, String shortened) {
        assertThat(TerminalText.fit(text, columns)).isEqualTo(shortened);
    }

    @ParameterizedTest
    @CsvSource({
        "one two three, 7, one two|three",
        "'one two ', 7, one two",
        "abcdefgh, 3, abc|def|gh",
        "'  abcdef', 5, '  abc|def'",
        "戦艦大和, 5, 戦艦|大和",
        "tir à l'eau !, 11, tir à|l'eau !",
        "garder « oui », 9, garder|« oui »"
    })
    void linesBreakAtSpacesExceptBesideFrenchMarks(String text, int columns, String lines) {
        assertThat(String.join("|", TerminalText.wrap(text, columns))).isEqualTo(lines);
    }

    @Test
    void wrappingLosesNothingAndNeverOverflows() {
        String[] pieces = {"a", "bc", " ", " ", "戦", "🚢", "e" + ACUTE, "«", "»", "?"};
        RandomGenerator random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            String text =
                    Stream.generate(() -> Games.pick(pieces, random)).limit(30).collect(Collectors.joining());
            int columns = 2 + random.nextInt(12);
            List<String> lines = TerminalText.wrap(text, columns);
            assertThat(lines).allMatch(line -> TerminalText.width(line) <= columns && !line.startsWith(ACUTE));
            assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replace(" ", ""));
        }
    }

    @Test
    void columnsOfATableLineUp() {
        assertThat(TerminalText.table(List.of(List.of("戦艦", "1"), List.of("e" + ACUTE, "22", "x"), List.of("abc", ""))))
                .containsExactly("戦艦  1", "e" + ACUTE + "     22  x", "abc");
    }

    @Test
    void capitalisingTouchesTheFirstLetterOnly() {
        assertThat(Stream.of("épave à flot", "", "🚢").map(TerminalText::capitalise))
                .containsExactly("Épave à flot", "", "🚢");
    }

    @ParameterizedTest
    @MethodSource(CharactersTest.COMPOUND)
    void shorteningAndWrappingKeepACharacterWhole(String character) {
        String text = character.repeat(3);
        for (int columns = 1; columns < 20; columns++) {
            assertThat(TerminalText.fit(text, columns).replace(character, "")).isIn("", "…");
            List<String> lines = TerminalText.wrap(text, columns);
            assertThat(lines)
                    .allMatch(line ->
                            !line.isEmpty() && line.replace(character, "").isEmpty());
            assertThat(String.join("", lines)).isEqualTo(text);
        }
    }
}
