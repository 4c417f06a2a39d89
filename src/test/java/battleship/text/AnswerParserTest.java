package battleship.text;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Typist;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.settings.Language;
import battleship.game.Direction;
import battleship.game.Size;
import battleship.terminal.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerParserTest {
    private static final Intent UNREADABLE = Intent.Unparsed.UNREADABLE;

    private static Intent read(String line, Question.Form form, Language language) {
        Question question = Stream.of(Question.values())
                .filter(any -> any.form() == form)
                .findFirst()
                .orElseThrow();
        return new AnswerParser(Prompt.of(question), language, new Size(10, 10)).read(line);
    }

    private static void assertReadEverywhere(String line, Question.Form form, Intent expected) {
        for (Language language : Language.values()) {
            assertThat(read(line, form, language))
                    .as("%s in %s", line, language)
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b7",
                "B7",
                "b 7",
                "b,7",
                "(b, 7)",
                "( B , 7 )",
                "b-7",
                "b - 7",
                "7b",
                "7 B",
                "(7,b)",
                "b07",
                " b7 ",
                "Ｂ７",
                "B.7",
                "b–7",
                "b−7",
                "b:7",
                "b/7",
                "b_7",
                "b--7",
                "-7b",
                "7.b",
                "[b7]",
                "\"b7\"",
                "« b7 »",
                "„b7”",
                "b7.",
                "b7!",
                "b7?",
                "`b7`",
                "<b;7>"
            })
    void cellSpellings(String line) {
        assertReadEverywhere(line, Question.Form.CELLS, new Intent.Fire(cells("b7")));
        assertReadEverywhere(line, Question.Form.PLACE, new Intent.Place(cell("b7"), null));
        assertReadEverywhere(line + " down", Question.Form.PLACE, new Intent.Place(cell("b7"), Direction.DOWN));
        assertReadEverywhere("look " + line, Question.Form.CELLS, new Intent.Look(1, 6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ı3", "İ3", "I3", "3ı"})
    void everyTurkishLetterIIsColumnI(String line) {
        assertReadEverywhere(line, Question.Form.CELLS, new Intent.Fire(cells("i3")));
        assertReadEverywhere(line + " rıght", Question.Form.PLACE, new Intent.Place(cell("i3"), Direction.RIGHT));
    }

    @Test
    void anyWhiteSpaceMayStandAroundOrBetween() {
        Pattern whiteSpace = Pattern.compile("\\p{IsWhite_Space}|\\x{200B}|\\x{FEFF}");
        List<String> spaces = IntStream.range(0, 0x10000)
                .mapToObj(Character::toString)
                .filter(whiteSpace.asMatchPredicate())
                .toList();
        assertThat(spaces).hasSizeGreaterThan(20);
        for (String space : spaces) {
            assertReadEverywhere("_b__7_".replace("_", space), Question.Form.CELLS, new Intent.Fire(cells("b7")));
            assertReadEverywhere("_12_8_".replace("_", space), Question.Form.SIZE, new Intent.Dimensions(12, 8));
            assertReadEverywhere(space, Question.Form.NAME, Command.ENTER);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"b", "7", "bb7", "7bb", "b7b", "b7.5", "b1.0", "...", "a1²", "a1 \u001b[A"})
    void slipsAreNotTakenForCells(String line) {
        assertReadEverywhere(line, Question.Form.CELLS, UNREADABLE);
        assertThat(read(line + " x y", Question.Form.PLACE, Language.EN)).isNotInstanceOf(Intent.Place.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a1 b2 c10",
                "a1,b2,c10",
                "A1; B2; C10",
                "a 1 b 2 c 10",
                "1a 2b 10c",
                "(a,1) (b,2) (c,10)",
                "a1b2c10",
                "a1-b2-c10",
                "a1/b2/c10",
                "A.1 + B.2 + C.10",
                "[a1, b2, c10]",
                "a1 & b2 & c10."
            })
    void salvoSpellings(String line) {
        assertReadEverywhere(line, Question.Form.CELLS, new Intent.Fire(cells("a1 b2 c10")));
    }

    @ParameterizedTest
    @CsvSource({"a1-c1, a1-c1", "b2 c5 – c3, c5-c3", "a1..a4, a1-a4", "A1:C1, a1-c1", "a1->c1, a1-c1"})
    void linkedCellsWithOthersBetweenThemHaveTwoMeanings(String line, String range) {
        assertReadEverywhere(line, Question.Form.CELLS, new Intent.Unclear(Intent.Unclear.Cause.RANGE_OR_ENDS, range));
    }

    @ParameterizedTest
    @CsvSource({"b2-d4, b2 d4", "a1-b1, a1 b1", "a1/c1, a1 c1", "a-1 c-1, a1 c1", "a1!, a1", "a1&, a1"})
    void otherLinksAndMarksHaveOne(String line, String meant) {
        assertReadEverywhere(line, Question.Form.CELLS, new Intent.Fire(cells(meant)));
    }

    @Test
    void longestLineIsRead() {
        Intent salvo = read("a1".repeat(Input.MAX_LINE / 2), Question.Form.CELLS, Language.EN);
        assertThat(((Intent.Fire) salvo).cells()).hasSize(Input.MAX_LINE / 2);
        assertReadEverywhere("9".repeat(Input.MAX_LINE) + "?", Question.Form.SIZE, UNREADABLE);
        assertReadEverywhere("a1 x" + ".".repeat(Input.MAX_LINE) + "x", Question.Form.PLACE, UNREADABLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12x8", "12X8", "12 x 8", "12×8", "12 8", "12/8", "12,8", "12, 8", "012x08"})
    void sizeSpellings(String line) {
        assertReadEverywhere(line, Question.Form.SIZE, new Intent.Dimensions(12, 8));
        assertThat(AnswerParser.size(line)).isEqualTo(new Intent.Dimensions(12, 8));
    }

    @Test
    void oneNumberIsASquare() {
        assertReadEverywhere("12", Question.Form.SIZE, new Intent.Dimensions(12, 12));
    }

    @ParameterizedTest
    @CsvSource({
        "UP, up haut góra gora GÓRA",
        "DOWN, down bas dół dol DÓŁ",
        "LEFT, left gauche lewo LEFT",
        "RIGHT, right droite prawo RIGHT"
    })
    void wholeDirectionsOfEveryLanguageAlwaysWork(Direction direction, String texts) {
        for (String word : texts.split(" ")) {
            assertReadEverywhere(word, Question.Form.DIRECTION, new Intent.ChooseDirection(direction));
            assertReadEverywhere("b2 " + word, Question.Form.PLACE, new Intent.Place(cell("b2"), direction));
        }
    }

    @ParameterizedTest
    @CsvSource({"EN, udlr, g", "FR, hbgd, u", "PL, gdlp, r"})
    void initialsFollowTheLanguage(Language language, String upDownLeftRight, String foreign) {
        for (Direction direction : Direction.values()) {
            char initial = upDownLeftRight.charAt(direction.ordinal());
            assertThat(read("" + initial, Question.Form.DIRECTION, language))
                    .isEqualTo(new Intent.ChooseDirection(direction));
            assertThat(read("2b " + initial, Question.Form.PLACE, language))
                    .isEqualTo(new Intent.Place(cell("b2"), direction));
        }
        assertThat(read(foreign, Question.Form.DIRECTION, language)).isEqualTo(UNREADABLE);
    }

    @ParameterizedTest
    @CsvSource({"EN, y YES o oui, n No, t tak non", "FR, o OUI, n non, y yes t", "PL, t Tak o oui, n nie, y yes no"})
    void yesAndNoFollowTheLanguage(Language language, String yes, String no, String neither) {
        Map.<String, Intent>of(yes, Command.YES, no, Command.NO, neither, UNREADABLE)
                .forEach((texts, meaning) -> {
                    for (String word : texts.split(" ")) {
                        Intent read = read(word, Question.Form.YES_NO, language);
                        assertThat(read instanceof Intent.Unclear ? UNREADABLE : read)
                                .as(word)
                                .isEqualTo(meaning);
                    }
                });
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"ENTER", "YES", "NO"})
    void commandsWorkInEnglishAndTranslatedWithNoClash(Command command) {
        for (Language language : Language.values()) {
            List<String> spellings = new ArrayList<>(List.of(command.name()));
            spellings.addAll(Translations.of(Language.EN).spellings("word." + command));
            spellings.addAll(Translations.of(language).spellings("word." + command));
            for (String word : spellings) {
                for (String typed : List.of(word, word.toUpperCase(Locale.ROOT), Vocabulary.fold(word))) {
                    assertThat(read(typed, Question.Form.CELLS, language))
                            .as(typed)
                            .isEqualTo(command);
                }
            }
        }
    }

    @Test
    void noCommandHidesADirectionOrALookWord() {
        for (Language language : Language.values()) {
            for (Direction direction : Direction.values()) {
                for (String word : Translations.of(language).spellings("direction." + direction)) {
                    assertReadEverywhere(word, Question.Form.DIRECTION, new Intent.ChooseDirection(direction));
                }
            }
            for (String word : Translations.of(language).spellings("word.LOOK")) {
                assertThat(read(word + " c", Question.Form.CELLS, language)).isEqualTo(new Intent.Look(2, null));
            }
        }
    }

    @Test
    void lookTakesARowAndNothingElse() {
        assertReadEverywhere("look 12", Question.Form.MOVE, new Intent.Look(null, 11));
        assertReadEverywhere("look ?", Question.Form.CELLS, UNREADABLE);
        assertReadEverywhere("look around", Question.Form.CELLS, UNREADABLE);
    }

    @Test
    void nameIsKeptAsTypedUnlessItIsAWayOut() {
        assertReadEverywhere("Éloi", Question.Form.NAME, new Intent.Name("Éloi"));
        assertReadEverywhere("Auto", Question.Form.NAME, new Intent.Name("Auto"));
        assertReadEverywhere("back", Question.Form.NAME, Command.BACK);
        assertReadEverywhere("quit", Question.Form.NAME, Command.QUIT);
    }

    @Test
    void completionsAreTheWordsThatWorkNow() {
        Typist players = Typist.welcomed(Language.FR);
        assertThat(AnswerParser.completions(players.scene()))
                .containsExactly("options", "parties", "palmarès", "aide", "quitter");
        assertThat(AnswerParser.completions(players.type("o", "", "").scene())).contains("auto", "annuler", "droite");
        assertThat(AnswerParser.completions(players.type("a1").scene())).contains("haut", "bas");
    }
}
