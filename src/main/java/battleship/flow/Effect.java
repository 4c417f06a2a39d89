package battleship.flow;

import java.util.function.Function;

/**
 * Work that a step leaves to the loop, because phases do no I/O and never wait.
 *
 * @param request the work, such as {@code services -> services.save(record)}; its result may change the phase
 */
public record Effect(Timing timing, Function<Services, Transition> request) {
    public enum Timing {
        /** Immediately. In a hosted game both players wait for it, so it must be quick. */
        AT_ONCE,
        /** Before the next scene, with a progress bar if it takes long. */
        BEFORE_SCENE,
        /** After the scene is shown. The computer's reply to a shot is one example. */
        AFTER_SCENE,
        /** After the scene's shots have been animated, or at the next key press if that comes first. */
        AFTER_ANIMATION
    }
}
