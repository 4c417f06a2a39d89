package battleship.flow.scene;

import battleship.game.Side;

/** A hint or a heat map, seen when that many volleys had been fired. */
public record HintTaken(Side side, int volleys) {}
