package battleship.flow.report;

import battleship.flow.report.Block.Paragraph;
import battleship.flow.report.Block.Tone;
import battleship.flow.scene.Boards;
import battleship.flow.scene.MatchScore;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.TargetView;
import battleship.record.AllTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report at the end of a game. Its parts are public, because a small window has room for only some of them. */
public record EndingReport(Words words, View.Ending ending) {
    /** The whole report. */
    public List<Paragraph> blocks() {
        Tone tone = boards().isHotSeat() ? Tone.of(ending.winner()) : ending.isDefeat() ? Tone.BAD : Tone.GOOD;
        MatchScore match = ending.match();
        return join(List.of(
                List.of(new Paragraph(banner(), tone), outcome()),
                accuracies(),
                List.of(match == null ? score() : new Paragraph(match.standing(words), Tone.STRONG)),
                ending.endsMatch() ? join(List.of(games(), bestMoments())) : List.of(),
                allTime(),
                remark()));
    }

    /** The texts that can go under the winner's banner, longest first. The screen uses the first one that fits. */
    public List<List<Paragraph>> summaries() {
        List<Paragraph> score = List.of(score());
        List<Paragraph> shortest = join(List.of(score, remark()));
        if (ending.endsMatch()) {
            return List.of(
                    join(List.of(score, games(), bestMoments(), allTime(), remark())),
                    join(List.of(score, List.of(winners()), bestMoments(), remark())),
                    shortest);
        }
        return List.of(
                join(List.of(List.of(outcome()), accuracies(), score, allTime(), remark())),
                join(List.of(accuracies(), score, allTime(), remark())),
                join(List.of(accuracies(), score, remark())),
                shortest);
    }

    public String banner() {
        String prefix = ending.endsMatch() ? "match." : "end.";
        return boards().isHotSeat()
                ? words.say(prefix + "winner", winner())
                : words.say(prefix + (ending.isDefeat() ? "lost" : "won"));
    }

    private Paragraph outcome() {
        return new Paragraph(outcome(words, boards(), ending.winner(), ending.resigned()), Tone.STRONG);
    }

    /** How a game ended, told from the reader's side. There is no winner if it is unfinished. */
    public static String outcome(Words words, Boards boards, @Nullable Side winner, boolean resigned) {
        if (winner == null) {
            return words.say("end.unfinished");
        }
        String reader = boards.isHotSeat() ? "" : boards.viewer() == winner ? ".won" : ".lost";
        return words.say(
                (resigned ? "end.resigned" : "end.sunk") + reader, boards.seat(winner), boards.seat(winner.other()));
    }

    public List<Paragraph> accuracies() {
        return forEachSide(side -> {
            TargetView target = boards().get(side.other()).known();
            double share = target.shotCount() == 0 ? 0 : (double) target.hitCount() / target.shotCount();
            String text = words.say("end.accuracy", boards().seat(side), target.hitCount(), target.shotCount(), share);
            int hints = ending.hints().get(side);
            return hints == 0 ? text : text + ", " + words.count(hints, "hints");
        });
    }

    private Paragraph score() {
        MatchScore match = ending.match();
        return new Paragraph(match == null ? score("score", boards().score()) : match.wins(words), Tone.STRONG);
    }

    private String score(String key, Pair<Integer> wins) {
        return words.say(key, boards().seat(Side.ONE), wins.one(), wins.two(), boards().seat(Side.TWO));
    }

    private List<Paragraph> games() {
        List<Paragraph> games = new ArrayList<>();
        for (Match.Result game : ending.matchGames()) {
            String result = words.say(
                    game.resigned() ? "games.resigned" : "games.won", boards().seat(game.winner()), game.shots());
            games.add(new Paragraph(words.say("match.result", game.game(), result)));
        }
        return games;
    }

    private Paragraph winners() {
        List<Seat> winners = ending.matchGames().stream()
                .map(game -> boards().seat(game.winner()))
                .toList();
        return new Paragraph(words.say("match.winners", winners));
    }

    /** Each side's quickest win of the match, and its longest run of hits. */
    private List<Paragraph> bestMoments() {
        return forEachSide(side -> {
            List<String> moments = new ArrayList<>();
            ending.matchGames().stream()
                    .filter(game -> game.winner() == side && !game.resigned())
                    .min(Comparator.comparing(Match.Result::shots))
                    .ifPresent(game -> moments.add(words.say("match.best.win", game.shots(), game.game())));
            ending.matchGames().stream()
                    .filter(game -> game.hitRuns().get(side) > 0)
                    .max(Comparator.comparing(game -> game.hitRuns().get(side)))
                    .ifPresent(game -> moments.add(run(game.hitRuns().get(side), game.game())));
            return words.say(moments.isEmpty() ? "match.best.none" : "match.best", boards().seat(side), moments);
        });
    }

    private String run(int hits, int game) {
        return words.say(hits == 1 ? "match.best.hit" : "match.best.run", hits, game);
    }

    /** The score over all saved games, if it counts more games than the score shown, and any personal best. */
    public List<Paragraph> allTime() {
        List<Paragraph> lines = new ArrayList<>();
        int shown = Math.max(
                boards().score().one() + boards().score().two(),
                ending.matchGames().size());
        ending.allTime()
                .map(AllTime::wins)
                .filter(wins -> wins.one() + wins.two() > shown)
                .ifPresent(wins -> lines.add(new Paragraph(score("allTime", wins))));
        ending.allTime()
                .flatMap(AllTime::personalBest)
                .map(best -> best.previous().isPresent()
                        ? words.say(
                                "personalBest",
                                winner(),
                                best.shots(),
                                best.previous().getAsInt())
                        : words.say("personalBest.first", winner(), best.shots()))
                .ifPresent(best -> lines.add(new Paragraph(best, Tone.GOOD)));
        return lines;
    }

    /** What the rival has learnt about the player. */
    public List<Paragraph> remark() {
        return ending.remark().stream()
                .flatMap(lesson -> new HabitText(words).remarks(lesson).stream())
                .map(remark -> new Paragraph(remark, Tone.ACCENT))
                .toList();
    }

    private Boards boards() {
        return ending.boards();
    }

    private Seat winner() {
        return boards().seat(ending.winner());
    }

    private static List<Paragraph> forEachSide(Function<Side, String> text) {
        return Stream.of(Side.values())
                .map(side -> new Paragraph(text.apply(side), Tone.of(side)))
                .toList();
    }

    private static List<Paragraph> join(List<List<Paragraph>> parts) {
        return parts.stream().flatMap(List::stream).toList();
    }
}
