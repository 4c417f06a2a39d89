package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Boards;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.DisplayMode;
import battleship.game.Side;
import battleship.loop.ScriptedEvents;
import battleship.plain.LineMode;
import battleship.plain.StreamDevice;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Style;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a player can read at one terminal. Tests of the flow use it in place of the types behind a scene, so that those
 * types can change freely. A text is named by its key, and a key that does not exist fails the test.
 */
public interface Readout {
    /** The latest scene, with all the news since the last answer. */
    Scene scene();

    default Translations texts() {
        return Translations.of(scene().language());
    }

    /** The text with that key, in the player's language. */
    default String text(String key, Object... arguments) {
        return texts().say(key, arguments);
    }

    default String asked() {
        return new PromptText(texts()).question(scene().prompt());
    }

    /** The key of the question's text, such as {@code ask.SHOT}. */
    default String question() {
        return scene().prompt().asked().key();
    }

    default boolean isAsked(String... keys) {
        assertThat(allQuestions()).contains(keys);
        return List.of(keys).contains(question());
    }

    static List<String> allQuestions() {
        return Stream.of(Question.values())
                .map(question -> "ask." + question.name())
                .toList();
    }

    /** The news since the last answer, with one paragraph on each line. */
    default String told() {
        return scene().notices().stream()
                .flatMap(notice -> new NoticeText(texts()).tell(notice).stream())
                .collect(Collectors.joining("\n"));
    }

    /** Checks that this text is the only news since the last answer. */
    default void assertTold(String key, Object... arguments) {
        assertThat(told()).isEqualTo(text(key, arguments));
    }

    /** Whether the only news is the reason why the last answer was not taken. */
    default boolean wasRefused() {
        return scene().hasProblem() && scene().notices().size() == 1;
    }

    /** The page as line mode prints it. Each run of spaces and line ends is given as one space. */
    default String shown() {
        return printed(DisplayMode.LINES);
    }

    /** The page as a screen reader gets it, in the same form as {@link #shown}. */
    default String spoken() {
        return printed(DisplayMode.SPEECH);
    }

    private String printed(DisplayMode mode) {
        StringWriter page = new StringWriter();
        StreamDevice device = new StreamDevice(new StringReader(""), new PrintWriter(page), false);
        LineMode lines =
                new LineMode(device, new ScriptedEvents(), new Style(Style.Colours.NONE, Style.Glyphs.PICTURES), mode);
        lines.show(scene());
        lines.await();
        return page.toString().replaceAll("\\s+", " ").strip();
    }

    default boolean showsAnOcean() {
        return scene().view() instanceof View.WithBoards;
    }

    /** The oceans in sight. */
    default Boards boards() {
        return ((View.WithBoards) scene().view()).boards();
    }

    /** The sides whose fleets are in sight. */
    default List<Side> openFleets() {
        return Stream.of(Side.values())
                .filter(side -> showsAnOcean() && boards().get(side).fleet() != null)
                .toList();
    }

    /** Whether the page is wiped afterwards, because the other player at the keyboard must not see it. */
    default boolean isSecret() {
        return scene().view().isSecret();
    }
}
