package battleship.flow.report;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.habit.Finding;
import battleship.habit.Lesson;
import battleship.habit.Subject;
import battleship.habit.Trait;
import battleship.text.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HabitTextTest {
    @ParameterizedTest
    @EnumSource
    void everyHabitHasItsOwnSentenceInBothVoices(Language language) {
        HabitText words = new HabitText(Translations.of(language));
        List<Finding> findings = new ArrayList<>(List.of(new Finding.Repeating(true), new Finding.Repeating(false)));
        for (Subject subject : Subject.values()) {
            for (Trait trait : Trait.values()) {
                for (int count : List.of(0, 1, 9, 10)) {
                    findings.add(new Finding.Leaning(subject, trait, count > 5, count, 10));
                }
            }
        }

        assertThat(findings.stream().flatMap(finding -> Stream.of(words.describe(finding), words.noticed(finding))))
                .doesNotHaveDuplicates()
                .allMatch(sentence -> Character.isUpperCase(sentence.charAt(0)) && sentence.endsWith("."));
    }

    @Test
    void theEndingTellsAHabitOfSearchingAsWellAsOneOfHiding() {
        Finding searching = new Finding.Leaning(Subject.FIRST_SHOTS, Trait.CENTRE, true, 27, 30);

        assertThat(new HabitText(Translations.of(Language.EN))
                        .remarks(new Lesson(3, List.of(new Finding.Repeating(false), searching), false)))
                .containsExactly(
                        "The rival has noticed that you come back to a favourite layout.",
                        "The rival has noticed that you often fire your first shots in the middle (27 of 30 studied)."
                                + " It hides where you look last.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EN | SHIPS       | true  | Next time, do not place your ships at the edge.
            EN | FIRST_SHOTS | false | Next time, fire your first shots at the edge.
            FR | FIRST_SHOTS | true  | La prochaine fois, ne tirez pas vos premiers coups contre le bord.
            PL | SHIPS       | true  | Następnym razem nie stawiaj okrętów przy brzegu.
            PL | SHIPS       | false | Następnym razem postaw okręty przy brzegu.
            """)
    void theAdviceIsToDoTheOpposite(Language language, Subject subject, boolean often, String sentence) {
        assertThat(new HabitText(Translations.of(language))
                        .advice(new Finding.Leaning(subject, Trait.ON_RIM, often, 5, 20)))
                .isEqualTo(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EN | Never places ships at the edge (0 of 20 studied).
            FR | Ne place jamais ses bateaux contre le bord (0 sur 20 étudiés).
            PL | Okrętów nigdy nie stawia przy brzegu (0 z 20 zbadanych).
            """)
    void whatNeverHappensIsNegated(Language language, String sentence) {
        assertThat(new HabitText(Translations.of(language))
                        .describe(new Finding.Leaning(Subject.SHIPS, Trait.ON_RIM, false, 0, 20)))
                .isEqualTo(sentence);
    }
}
