package battleship.text;

import battleship.flow.Table;
import battleship.flow.View;
import battleship.game.Pair;
import battleship.review.Rating;
import battleship.review.Summary;
import java.util.ArrayList;
import java.util.List;

/** Words the review of a game. */
public record Commentary(Words words) {
    public String heading(View.Replay replay) {
        Table table = replay.table();
        return words.say(
                "replay.move",
                replay.move(),
                replay.moves(),
                table.seat(table.focus().other()));
    }

    public String rating(Rating rating) {
        Narrator narrator = new Narrator(words);
        String key = rating.impossible() ? "rating.impossible" : rating.cost() < 0.005 ? "rating.best" : "rating.worse";
        return words.say(
                key,
                rating.shot().cell(),
                narrator.result(rating.shot()),
                narrator.chance(rating.chance(), rating.exact()),
                rating.bestCell(),
                narrator.chance(rating.bestChance(), rating.exact()));
    }

    /** One player's skill, luck and costliest shots. */
    public List<String> summary(Summary summary) {
        if (summary.shots() == 0) {
            return List.of(words.say("review.noShot"));
        }
        double luck = summary.hits() - summary.expectedHits();
        List<String> lines = new ArrayList<>();
        lines.add(words.say("review.skill", summary.skill()));
        lines.add(words.say(
                "review.luck",
                (luck <= -0.05 ? "-" : "+") + words.decimal(Math.abs(luck), 1),
                summary.hits(),
                words.decimal(summary.expectedHits(), 1)));
        lines.add(words.say("review.impossible", summary.impossibleShots()));
        lines.add(words.say(summary.costliest().isEmpty() ? "review.flawless" : "review.costliest"));
        for (Rating rating : summary.costliest()) {
            lines.add("  "
                    + words.say(
                            "review.costly",
                            rating.volley() + 1,
                            rating.shot().cell(),
                            rating.chance(),
                            rating.bestCell(),
                            rating.bestChance()));
        }
        return lines;
    }

    /** What the figures mean, and whether they are estimates. */
    public String footnote(Pair<Summary> summaries) {
        boolean exact = summaries.one().exact() && summaries.two().exact();
        return words.say("review.meaning") + " " + words.say(exact ? "review.exact" : "review.estimates");
    }
}
