package battleship.flow;

import battleship.flow.scene.Notice;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The result of an input: the next phase, the notices for the player, and the effects for the loop to perform. */
public record Step(Phase next, List<Notice> notices, List<Effect> effects) implements Transition {
    public static Step to(Phase next, Notice... notices) {
        return new Step(next, List.of(notices), List.of());
    }

    @Override
    public Step stepFrom(Phase phase) {
        return this;
    }

    /** This step, with more notices in front of its own. */
    public Step tellingFirst(Notice... earlier) {
        return new Step(
                next, Stream.concat(Stream.of(earlier), notices.stream()).toList(), effects);
    }

    /** This step, with an effect that is performed immediately. */
    public Step doing(Function<Services, Transition> request) {
        return doing(Effect.Timing.AT_ONCE, request);
    }

    public Step doing(Effect.Timing timing, Function<Services, Transition> request) {
        return new Step(
                next,
                notices,
                Stream.concat(effects.stream(), Stream.of(new Effect(timing, request)))
                        .toList());
    }

    /** The same notices and effects, leading to another phase. */
    public Step withNext(Phase other) {
        return new Step(other, notices, effects);
    }
}
