package battleship.game;

/** A cell that was fired at, with its answer. */
public record Shot(Coordinate cell, ShotResult result) {}
