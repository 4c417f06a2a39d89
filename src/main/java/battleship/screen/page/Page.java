package battleship.screen.page;

import battleship.flow.intent.Intent;
import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.screen.input.Interaction;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.PromptText;
import battleship.text.Translations;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One view on the full screen, for one scene. A page draws without changing anything, and passes on to the
 * {@link Interaction} the keys that it has no use for. A key or a click either changes the page or gives an answer.
 */
public interface Page {
    /** For the title bar. */
    String heading(Translations texts);

    /** Whose colour the page takes, if anyone's. */
    default @Nullable Side player() {
        return null;
    }

    /** Returns the places for the news, the question, the buttons and the keys. */
    PromptAreas draw(Frame frame, Area body);

    /** Draws what must lie over those. */
    default void drawOnTop(Frame frame, Area body) {}

    /** What the page adds to the scene's notices. */
    default List<NewsLine> lines(Frame frame) {
        return List.of(NewsLine.advice(
                new PromptText(frame.texts()).advice(frame.scene().prompt())));
    }

    /** The name of the text that lists the keys that work now. */
    String keys(Frame frame);

    /** A key is repeated when it is held down. */
    default @Nullable Intent onKey(Input.Key key, boolean repeated, Frame frame) {
        return frame.interaction().onKey(key, frame.controls());
    }

    default @Nullable Intent onText(String text, Frame frame) {
        frame.interaction().line().append(text);
        return null;
    }

    default @Nullable Intent onMouse(Input.Mouse mouse, Frame frame) {
        return frame.interaction().onMouse(mouse, frame.controls());
    }

    /** For how many milliseconds the page moves by itself once it is in sight. */
    default int movesFor() {
        return 0;
    }

    /** The answer that the page gives by itself, if it is left alone. */
    default Optional<TimedAnswer> timedAnswer() {
        return Optional.empty();
    }

    record TimedAnswer(int afterMillis, Intent intent) {}
}
