package battleship.screen.page;

import battleship.theme.Ink;

/** A sentence about the last gesture, by the key of its text. */
public record Remark(String key, Ink ink) {}
