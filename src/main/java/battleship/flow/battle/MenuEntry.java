package battleship.flow.battle;

/** The entries of the player menu. The first two are those that the client specified. */
public enum MenuEntry {
    MY_SHIPS,
    ENEMY_DESTRUCTION,
    HINT,
    HEAT_MAP,
    HELP,
    NEW_GAME,
    RESIGN,
    QUIT
}
