package battleship.flow.scene;

import battleship.game.Side;

/** Records that a side used a hint or the heat map after that many volleys. */
public record HintTaken(Side side, int volleys) {}
