package battleship.habit;

/** A place with that trait is chosen {@code weight} times as often as one without it, other things being equal. */
record Tendency(Subject subject, Trait trait, double weight) {
    boolean isAboutTheSameAs(Tendency other) {
        return subject == other.subject && trait == other.trait;
    }
}
