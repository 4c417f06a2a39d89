package battleship.flow.scene;

import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import java.nio.file.Path;

/** A saved game that the welcome screen can offer. */
public record UnfinishedGame(Path file, Pair<Player> players, Match match) {}
