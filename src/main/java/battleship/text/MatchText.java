package battleship.text;

import battleship.flow.scene.MatchScore;
import battleship.game.Match;
import battleship.game.Side;

/** Describes the score of a match for the title bar. */
public record MatchText(Translations texts) {

    /** The game's number and the score, with the players' names if they fit in the columns. */
    public String inBrief(MatchScore score, int columns) {
        Match match = score.match();
        String wins = match.wins().one() + "–" + match.wins().two();
        String game = texts.say("match.brief", score.game(), match.length().games());
        int points = match.matchPoints().size();
        String point = points == 0 ? "" : "  " + texts.say(points == 2 ? "match.brief.decider" : "match.brief.point");
        String named = String.join("  ", game, texts.name(score.seat(Side.ONE)), wins, texts.name(score.seat(Side.TWO)))
                + point;
        return TerminalText.width(named) <= columns ? named : game + "  " + wins + point;
    }
}
