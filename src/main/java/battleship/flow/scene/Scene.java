package battleship.flow.scene;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The output of the state machine: everything that a front end may show at one moment. A front end sees nothing else of
 * the game, so it cannot reveal a hidden ship.
 *
 * @param viewRevision changes whenever the view must be drawn again: at each new phase, and when the player asks for
 *     the board
 * @param invitation how a friend can join, while the host has a game and no guest is connected
 * @param other the player at the other terminal, or null if the game is not hosted
 */
public record Scene(
        Settings settings,
        Prompt prompt,
        View view,
        int viewRevision,
        List<Notice> notices,
        @Nullable Invitation invitation,
        @Nullable OtherSide other) {

    /** A scene that does not come from a dialogue. */
    public Scene(Settings settings, Prompt prompt, View view, List<Notice> notices) {
        this(settings, prompt, view, 0, notices, null, null);
    }

    public Scene without(Class<? extends Notice> kind) {
        return telling(notices.stream().filter(notice -> !kind.isInstance(notice)));
    }

    public Scene without(Notice.Role role) {
        return telling(notices.stream().filter(notice -> notice.role() != role));
    }

    public Scene telling(Stream<Notice> news) {
        return new Scene(settings, prompt, view, viewRevision, news.toList(), invitation, other);
    }

    public Scene inviting(Invitation pending) {
        return new Scene(settings, prompt, view, viewRevision, notices, pending, other);
    }

    public Scene with(@Nullable OtherSide present) {
        return new Scene(settings, prompt, view, viewRevision, notices, invitation, present);
    }

    public @Nullable Notice standing() {
        return other == null ? null : other.standing();
    }

    public Scene with(Settings changed) {
        return new Scene(changed, prompt, view, viewRevision, notices, invitation, other);
    }

    public Language language() {
        return settings.language();
    }

    public Question question() {
        return prompt.question();
    }

    public boolean hasProblem() {
        return !notices(Notice.Role.PROBLEM).isEmpty();
    }

    public Notice.@Nullable Report report() {
        return notices(Notice.Report.class).stream().findFirst().orElse(null);
    }

    public <N extends Notice> List<N> notices(Class<N> kind) {
        return notices.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<Notice> notices(Notice.Role role) {
        return notices.stream().filter(notice -> notice.role() == role).toList();
    }

    /** Whether a front end that has drawn the earlier scene's view need not draw this one. */
    public boolean keepsViewOf(Scene earlier) {
        return viewRevision == earlier.viewRevision;
    }

    /** Whether this scene came without an answer from the player: after a wait, or to add the all-time score. */
    public boolean continues(Scene earlier) {
        return earlier.question().isWaiting()
                || (earlier.view instanceof View.Ending before
                        && view instanceof View.Ending now
                        && before.allTime().isEmpty()
                        && now.allTime().isPresent());
    }

    /** This scene, with the notices of an earlier one that nobody had time to read put first. */
    public Scene after(Scene unread) {
        return telling(Stream.concat(unread.notices.stream(), notices.stream()));
    }

    /** Whether the only change since the earlier scene is a chat message or news about the other terminal. */
    public boolean isAsideTo(Scene earlier) {
        return keepsViewOf(earlier)
                && prompt.equals(earlier.prompt)
                && notices.equals(notices(Notice.Role.ASIDE))
                && !(notices.isEmpty() && Objects.equals(other, earlier.other));
    }
}
