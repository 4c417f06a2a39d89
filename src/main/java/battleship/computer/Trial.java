package battleship.computer;

/** What sinking one fleet took. A move is one shot or one salvo, and the times are those of choosing moves. */
public record Trial(int shots, int moves, long totalNanos, long slowestNanos) {}
