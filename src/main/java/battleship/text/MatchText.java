package battleship.text;

import battleship.flow.scene.MatchScore;
import battleship.game.Match;
import battleship.game.Side;

/** Words the standing of a match for the title bar. */
public record MatchText(Translations texts) {

    /** The standing in a few columns, with the names where they fit. */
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
