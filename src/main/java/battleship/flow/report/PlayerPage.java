package battleship.flow.report;

import battleship.computer.Heatmap;
import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.game.Player;
import battleship.habit.Finding;
import battleship.record.Totals;
import battleship.review.Profile;
import java.util.ArrayList;
import java.util.List;

/** One player's results, their skill game by game, their habits, and a map of where their ships have been. */
public record PlayerPage(Totals player, Profile profile) implements Notice.Report {
    private static final int MOST_HABITS = 2;
    private static final int CELLS_SPOKEN = 5;
    /** With fewer games than this, a difference between the earlier and the later ones would be mere chance. */
    private static final int FEWEST_FOR_TREND = 6;

    @Override
    public List<Block> blocks(Words words) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(words.say("profile.title")));
        blocks.add(new Block.Paragraph(
                words.say(
                        "profile.results",
                        Records.name(words, player),
                        player.games(),
                        player.wins(),
                        Records.accuracy(player)),
                Block.Tone.STRONG));
        blocks.add(new Block.Heading(words.say("profile.skill")));
        blocks.add(new Block.Chart(profile.results().stream()
                .map(game -> new Block.Chart.Bar(game.skill(), words.say(game.won() ? "profile.won" : "profile.lost")))
                .toList()));
        blocks.add(new Block.Paragraph(trend(words)));
        blocks.add(new Block.Heading(words.say("profile.habits", profile.studied())));
        blocks.addAll(habits(words, profile.hiding(), "profile.noHiding"));
        blocks.addAll(habits(words, profile.searching(), "profile.noSearching"));
        if (!profile.fleets().isEmpty()) {
            blocks.add(
                    new Block.Heading(words.say("profile.map", profile.fleets().size())));
            blocks.add(map(words));
            blocks.add(new Block.Paragraph(words.say("profile.map.legend"), Block.Tone.FAINT));
        }
        return blocks;
    }

    private Block map(Words words) {
        Heatmap heat = Heatmap.ofFleets(profile.fleets());
        Seat owner = new Seat(player.side(), Player.human(player.name()));
        List<String> mostUsed = heat.best(CELLS_SPOKEN).stream()
                .filter(cell -> heat.chance(cell) > 0)
                .map(cell -> cell + " " + words.name(heat.chance(cell)))
                .toList();
        return new Block.Ocean(
                Board.blank(owner, profile.fleets().get(0).rules()).aiming(List.of(), heat),
                words.say("profile.map.mostUsed", mostUsed));
    }

    private String trend(Words words) {
        List<Profile.Result> games = profile.results();
        if (games.size() < FEWEST_FOR_TREND) {
            return games.isEmpty() ? words.say("profile.noSkill") : words.say("profile.mean", mean(games));
        }
        int recent = games.size() / 2;
        int earlier = games.size() - recent;
        return words.say(
                "profile.trend", recent, mean(games.subList(earlier, games.size())), mean(games.subList(0, earlier)));
    }

    private static long mean(List<Profile.Result> games) {
        return Math.round(
                games.stream().mapToInt(Profile.Result::skill).average().orElseThrow());
    }

    private static List<Block.Paragraph> habits(Words words, List<Finding> findings, String keyForNone) {
        return findings.isEmpty()
                ? List.of(new Block.Paragraph(words.say(keyForNone)))
                : findings.stream()
                        .limit(MOST_HABITS)
                        .map(new HabitText(words)::describe)
                        .map(Block.Paragraph::new)
                        .toList();
    }
}
