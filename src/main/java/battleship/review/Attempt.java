package battleship.review;

import battleship.game.Coordinate;

/** A cell that a player tries in place of a mistake. */
public record Attempt(Coordinate cell, CellRating judgement) {}
