package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.report.SampleReport;
import battleship.flow.settings.Language;
import battleship.text.Translations;
import org.junit.jupiter.api.Test;

class TextPageTest {
    private final Translations english = Translations.of(Language.EN);

    @Test
    void anOceanAndAChartAreDrawnForTheEye() {
        TextPage page = new TextPage(Dialogues.BARE, english, 80, 40);
        page.tell(new SampleReport());
        assertThat(page.lines)
                .containsSubsequence("Sample", "    a b c d", "  1 · X · ·", " 20 · · · ○", "███ ███", " 75  25");
    }

    @Test
    void anOceanAndAChartAreToldToAListener() {
        TextPage page = TextPage.forListener(Dialogues.BARE, english);
        page.tell(new SampleReport());
        assertThat(page.lines)
                .containsSubsequence(
                        "Sample", "Ann's ocean, from a1 to d20", "Hit and not yet sunk: b1.", "75 W, 25 L");
    }
}
