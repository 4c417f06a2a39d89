package battleship.flow;

import java.util.function.Function;

/**
 * Work that a step leaves to the loop, since phases do no I/O and never wait.
 *
 * @param request one call of the runner, such as {@code services -> Step.to(showing(services.listGames()))}
 */
public record Effect(Timing timing, Function<Services, Transition> request) {
    public enum Timing {
        /** As part of the step. In a hosted game both players wait for it, so it must be quick. */
        AT_ONCE,
        /** Long work, whose progress is shown. */
        BEFORE_SCENE,
        /** What the player need not wait for, such as the computer thinking of its reply to a shot. */
        AFTER_SCENE,
        /** Once the scene's shots have been shown, and at the latest before the next key or answer. */
        AFTER_ANIMATION
    }
}
