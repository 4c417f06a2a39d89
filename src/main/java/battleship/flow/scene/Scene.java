package battleship.flow.scene;

import battleship.flow.settings.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a front end may show at one moment. What is not in it cannot reach the screen. */
public record Scene(Language language, Prompt prompt, View view, List<Notice> notices) {
    public Question question() {
        return prompt.question();
    }

    public boolean hasProblem() {
        return notices.stream().anyMatch(Notice.Problem.class::isInstance);
    }

    public Notice.@Nullable Report report() {
        for (Notice notice : notices) {
            if (notice instanceof Notice.Report report) {
                return report;
            }
        }
        return null;
    }
}
