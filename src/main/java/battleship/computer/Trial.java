package battleship.computer;

/** The shots and time needed to sink one fleet. A move is one shot or salvo. Only choosing the moves is timed. */
public record Trial(int shots, int moves, long totalNanos, long slowestNanos) {}
