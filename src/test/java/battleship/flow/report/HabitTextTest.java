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
import java.util.Optional;
import java.util.stream.Stream;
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

        assertThat(findings.stream()
                        .flatMap(finding -> Stream.of(
                                words.describe(finding), words.remark(new Lesson(3, Optional.of(finding), false)))))
                .doesNotHaveDuplicates()
                .allMatch(sentence -> Character.isUpperCase(sentence.charAt(0)) && sentence.endsWith("."));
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
