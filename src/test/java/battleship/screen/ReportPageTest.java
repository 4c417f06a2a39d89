package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.report.SampleReport;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.loop.Event;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.widget.Frame;
import battleship.terminal.Input;
import battleship.theme.Style;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportPageTest {
    @Test
    void everyKindOfViewHasAPage() {
        assertThat(Pages.BY_VIEW.keySet())
                .containsExactlyInAnyOrderElementsOf(Stream.of(View.class.getDeclaredClasses())
                        .filter(kind -> kind.isRecord() && View.class.isAssignableFrom(kind))
                        .<Class<? extends View>>map(kind -> kind.asSubclass(View.class))
                        .toList());
    }

    @Test
    void anOceanScrollsWithTheRestAndStaysInItsBox() {
        Scene scene = new Scene(
                Tester.english(), Prompt.of(Question.RECORDS), new View.Reading(new SampleReport()), List.of());
        ScreenModel model = new ScreenModel(
                new Frame.Abilities(new Style(Style.Colours.NONE, Style.Glyphs.PICTURES), false, false), scene, 0);
        Area window = new Area(0, 0, 60, 20);
        assertThat(rows(model.frame(window, 0).canvas()))
                .contains("Sample", "a  b  c  d", "X")
                .doesNotContain("20", "75");

        model.onPress(new Event.Pressed(Input.Key.END, 0, Event.Repeat.NONE), window, 0);

        assertThat(rows(model.frame(window, 0).canvas()))
                .containsSubsequence("20", "○", "75  25")
                .doesNotContain("a  b  c  d");
    }

    private static String rows(Canvas canvas) {
        return IntStream.range(0, canvas.area().height())
                .mapToObj(y -> canvas.glyphsOf(canvas.area().row(y)))
                .collect(Collectors.joining("\n"));
    }
}
