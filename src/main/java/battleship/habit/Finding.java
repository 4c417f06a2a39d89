package battleship.habit;

/** A habit that the evidence supports well enough to be told. */
public sealed interface Finding {
    /** So many of so many ships or shots had the trait, which is far more or far fewer than chance would give. */
    record Leaning(Subject subject, Trait trait, boolean often, int count, int outOf) implements Finding {
        boolean isSameHabitAs(Finding other) {
            return other instanceof Leaning that
                    && subject == that.subject
                    && trait == that.trait
                    && often == that.often;
        }
    }

    /** The player comes back to a whole layout, as it was or else turned or mirrored. */
    record Repeating(boolean turned) implements Finding {}

    /** Whether it is about where the player fires. Any other habit is about where they hide their ships. */
    default boolean isOfSearching() {
        return this instanceof Leaning leaning && leaning.subject() == Subject.FIRST_SHOTS;
    }
}
