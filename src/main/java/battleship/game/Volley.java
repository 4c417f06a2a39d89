package battleship.game;

import java.util.List;

/** The shots of one move, with their results. There is a single shot, except under {@link Turns#SALVO}. */
public record Volley(Side shooter, List<Shot> shots) {
    public Volley {
        shots = List.copyOf(shots);
    }

    public List<Coordinate> cells() {
        return shots.stream().map(Shot::cell).toList();
    }
}
