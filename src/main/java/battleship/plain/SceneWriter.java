package battleship.plain;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.text.PromptText;
import battleship.text.Translations;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What differs between line mode for the eye and line mode for a screen reader. */
interface SceneWriter {
    /**
     * The lines that stand above a scene's question.
     *
     * @param before the scene printed last
     * @param asking whether the question follows, and so the ways to answer it
     * @param warning what to say first; often empty
     */
    List<String> write(Scene scene, @Nullable Scene before, boolean asking, String warning);

    String progress(int done, int total);

    /** What an answer asks for here. */
    default Intent meaningOf(Intent answer) {
        return answer;
    }

    /** What may be typed, and what Enter does. */
    static String advice(Scene scene) {
        Translations texts = Translations.of(scene.language());
        boolean returning =
                scene.question() == Question.WELCOME && scene.settings().isReturning();
        return returning ? texts.say("how.returning") : new PromptText(texts).advice(scene.prompt());
    }
}
