package battleship.flow.phase.battle;

/** The entries of the player menu. Scripts rely on their numbers: add at the end. */
public enum MenuEntry {
    MY_SHIPS,
    ENEMY_DESTRUCTION,
    HELP,
    NEW_GAME,
    RESIGN,
    QUIT,
    HINT,
    HEAT_MAP
}
