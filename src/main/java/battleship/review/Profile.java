package battleship.review;

import battleship.game.Fleet;
import battleship.game.PastGame;
import battleship.game.Side;
import battleship.habit.Finding;
import battleship.habit.Habits;
import battleship.record.Competitor;
import battleship.record.GameRecord;
import battleship.record.Progress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * How one player has played recently.
 *
 * @param results their latest games that could be given a skill rating, oldest first
 * @param studied how many games the habits come from
 * @param fleets their fleets from the games on the same size of ocean as the latest one
 */
public record Profile(
        List<Profile.Result> results, int studied, List<Finding> hiding, List<Finding> searching, List<Fleet> fleets) {
    private static final int MAX_RESULTS = 12;

    /** Each shot takes time to rate, so no more games are rated once this many shots have been. */
    private static final int MAX_SHOTS = 900;

    public record Result(int skill, boolean won) {}

    /** The games must be that player's finished games, oldest first. */
    public static Profile of(Competitor player, List<GameRecord> games, Progress progress) {
        Deque<Result> results = new ArrayDeque<>();
        int count = Math.min(games.size(), MAX_RESULTS);
        int shots = 0;
        for (int age = 0; age < count && shots < MAX_SHOTS; age++) {
            progress.reached(age + 1, count);
            GameRecord record = games.get(games.size() - 1 - age);
            Side side = player.sideAmong(record.players()).orElseThrow();
            boolean won = record.game().winner().orElseThrow() == side;
            Review.skill(record, side).ifPresent(skill -> results.addFirst(new Result(skill, won)));
            shots += record.game().target(side).shotCount();
        }
        List<PastGame> past = player.pastGames(games);
        List<Fleet> fleets = past.stream()
                .filter(game -> game.size().equals(past.get(past.size() - 1).size()))
                .map(PastGame::fleet)
                .toList();
        Habits habits = new Habits(past);
        return new Profile(List.copyOf(results), habits.games(), habits.ofHiding(), habits.ofSearching(), fleets);
    }
}
