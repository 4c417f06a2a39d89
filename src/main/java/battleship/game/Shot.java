package battleship.game;

/** A cell that was fired at, and the result. */
public record Shot(Coordinate cell, ShotResult result) {}
