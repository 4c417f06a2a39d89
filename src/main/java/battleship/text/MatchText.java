package battleship.text;

import battleship.flow.scene.MatchScore;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words a match: its score, and the report at its end. */
public record MatchText(Translations texts) {
    /** The game, the score and any match point; empty outside a match. */
    public String standing(@Nullable MatchScore score, boolean spoken) {
        if (score == null) {
            return "";
        }
        Match match = score.match();
        String game = match.isDecided() ? "match.final" : match.game() > score.game() ? "match.after" : "match.game";
        return texts.say(game, score.game(), match.length()) + " " + wins(score, spoken);
    }

    /** The score and any match point. */
    public String wins(MatchScore score, boolean spoken) {
        Pair<Integer> wins = score.match().wins();
        String text = texts.say(
                spoken ? "speech.score" : "match.score",
                score.seat(Side.ONE),
                wins.one(),
                wins.two(),
                score.seat(Side.TWO));
        List<Side> points = score.match().matchPoints();
        return points.isEmpty()
                ? text
                : text + " "
                        + texts.say(points.size() == 2 ? "match.point.both" : "match.point", score.seat(points.get(0)));
    }

    /** The standing in a few columns, with the names where they fit. */
    public String inBrief(MatchScore score, int columns) {
        Match match = score.match();
        String wins = match.wins().one() + "–" + match.wins().two();
        String game = texts.say("match.brief", score.game(), match.length().games());
        int points = match.matchPoints().size();
        String point = points == 0 ? "" : "  " + texts.say(points == 2 ? "match.brief.decider" : "match.brief.point");
        String named = String.join("  ", game, texts.name(score.seat(Side.ONE)), wins, texts.name(score.seat(Side.TWO)))
                + point;
        return TextLayout.width(named) <= columns ? named : game + "  " + wins + point;
    }

    public String result(View.Ending ending, Match.Result game) {
        String outcome = texts.say(
                game.resigned() ? "games.resigned" : "games.won",
                ending.boards().seat(game.winner()),
                game.shots());
        return texts.say("match.result", game.game(), outcome);
    }

    /** The results in one sentence, for a window with no room for a line each. */
    public String winners(View.Ending ending) {
        return texts.say(
                "match.winners",
                ending.matchGames().stream()
                        .map(game -> ending.boards().seat(game.winner()))
                        .toList());
    }

    /** A side's quickest sinking of a whole fleet, and its most hits in a row. */
    public String bestMoments(View.Ending ending, Side side) {
        List<String> moments = new ArrayList<>();
        ending.matchGames().stream()
                .filter(game -> game.winner() == side && !game.resigned())
                .min(Comparator.comparing(Match.Result::shots))
                .ifPresent(game -> moments.add(texts.say("match.best.win", game.shots(), game.game())));
        ending.matchGames().stream()
                .filter(game -> game.hitRuns().get(side) > 0)
                .max(Comparator.comparing(game -> game.hitRuns().get(side)))
                .ifPresent(game -> moments.add(run(game.hitRuns().get(side), game.game())));
        return texts.say(
                moments.isEmpty() ? "match.best.none" : "match.best",
                ending.boards().seat(side),
                moments);
    }

    private String run(int hits, int game) {
        return texts.say(hits == 1 ? "match.best.hit" : "match.best.run", hits, game);
    }

    /** For the help: what the settings say about the games after this one. */
    List<String> help(Settings settings) {
        BestOf length = settings.get(Setting.MATCH);
        return Stream.concat(
                        length == BestOf.OFF
                                ? Stream.empty()
                                : Stream.of(texts.say("help.match", length, length.winsNeeded())),
                        texts
                                .sayIfWorded("help.first."
                                        + settings.get(Setting.STARTER).keyword())
                                .stream())
                .toList();
    }
}
