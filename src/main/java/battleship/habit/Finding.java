package battleship.habit;

/** A habit with enough evidence behind it to be shown to the player. */
public sealed interface Finding {
    /** The trait held for {@code count} of {@code outOf} ships or shots, far more or far fewer than by chance. */
    record Leaning(Subject subject, Trait trait, boolean often, int count, int outOf) implements Finding {
        boolean isSameHabitAs(Finding other) {
            return other instanceof Leaning that
                    && subject == that.subject
                    && trait == that.trait
                    && often == that.often;
        }
    }

    /** The player reuses a whole layout. If {@code turned} is true, they rotate or mirror it. */
    record Repeating(boolean turned) implements Finding {}

    /** Whether it is about where the player fires. Any other habit is about where they hide their ships. */
    default boolean isOfSearching() {
        return this instanceof Leaning leaning && leaning.subject() == Subject.FIRST_SHOTS;
    }
}
