package battleship.flow.scene;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a front end may show at one moment. What is not in it cannot reach the screen.
 *
 * @param invitation given to the host once there is a game, for as long as no guest is connected
 * @param other present in a hosted game
 */
public record Scene(
        Settings settings,
        Prompt prompt,
        View view,
        List<Notice> notices,
        @Nullable Invitation invitation,
        @Nullable OtherSide other) {

    public Scene(Settings settings, Prompt prompt, View view, List<Notice> notices) {
        this(settings, prompt, view, notices, null, null);
    }

    public Scene without(Class<? extends Notice> kind) {
        return telling(notices.stream().filter(notice -> !kind.isInstance(notice)));
    }

    public Scene telling(Stream<Notice> news) {
        return new Scene(settings, prompt, view, news.toList(), invitation, other);
    }

    public Scene inviting(Invitation pending) {
        return new Scene(settings, prompt, view, notices, pending, other);
    }

    public Scene with(@Nullable OtherSide present) {
        return new Scene(settings, prompt, view, notices, invitation, present);
    }

    public Notice.@Nullable Aside standing() {
        return other == null ? null : other.standing();
    }

    public Scene with(Settings changed) {
        return new Scene(changed, prompt, view, notices, invitation, other);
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

    /** Whether all that sets it apart from an earlier scene is a word from or about the other terminal. */
    @SuppressWarnings("ReferenceEquality") // A view stays the same object for as long as its phase does.
    public boolean isAsideTo(Scene earlier) {
        return view == earlier.view
                && prompt.equals(earlier.prompt)
                && notices.stream().allMatch(Notice.Aside.class::isInstance)
                && !(notices.isEmpty() && Objects.equals(other, earlier.other));
    }
}
