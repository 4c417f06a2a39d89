package battleship.habit;

/** A habit that the evidence supports well enough to be told. */
public sealed interface Finding {
    /** So many of so many ships or shots had the trait, which is far more or far fewer than by chance. */
    record Leaning(Subject subject, Trait trait, boolean often, int count, int outOf) implements Finding {}

    /** The player comes back to a whole layout, as it was or else turned or mirrored. */
    record Repeating(boolean turned) implements Finding {}
}
