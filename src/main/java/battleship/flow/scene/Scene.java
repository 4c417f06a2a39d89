package battleship.flow.scene;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a front end may show at one moment. What is not in it cannot reach the screen.
 *
 * @param invitation given to the host once there is a game, for as long as no guest is connected
 */
public record Scene(
        Settings settings,
        Prompt prompt,
        View view,
        List<Notice> notices,
        @Nullable Invitation invitation) {

    public Scene without(Class<? extends Notice> kind) {
        return telling(notices.stream().filter(notice -> !kind.isInstance(notice)));
    }

    private Scene telling(Stream<Notice> news) {
        return new Scene(settings, prompt, view, news.toList(), invitation);
    }

    public Scene inviting(Invitation pending) {
        return new Scene(settings, prompt, view, notices, pending);
    }

    public Scene with(Settings other) {
        return new Scene(other, prompt, view, notices, invitation);
    }

    public Language language() {
        return settings.language();
    }

    public Question question() {
        return prompt.question();
    }

    public boolean hasProblem() {
        return notices.stream().anyMatch(Notice.Problem.class::isInstance);
    }

    public Notice.@Nullable Report report() {
        return notices(Notice.Report.class).stream().findFirst().orElse(null);
    }

    public <N extends Notice> List<N> notices(Class<N> kind) {
        return notices.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Whether it goes on from an earlier scene with no answer between: after a wait, or with the all-time figures. */
    public boolean continues(Scene earlier) {
        return earlier.question().isWaiting()
                || (earlier.view instanceof View.Ending before
                        && view instanceof View.Ending now
                        && before.allTime().isEmpty()
                        && now.allTime().isPresent());
    }

    /** This scene, telling first the news of an earlier one that nobody had time to read. */
    public Scene after(Scene unread) {
        return telling(Stream.concat(unread.notices.stream(), notices.stream()));
    }
}
