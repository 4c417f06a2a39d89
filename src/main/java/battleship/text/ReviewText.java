package battleship.text;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.review.Rating;
import battleship.review.Summary;
import java.util.ArrayList;
import java.util.List;

/** Words the review of a game. */
public record ReviewText(Translations texts) {
    public String heading(View.Replay replay) {
        Boards boards = replay.boards();
        return texts.say(
                "replay.move",
                replay.move(),
                replay.moves(),
                boards.seat(boards.focus().other()));
    }

    public String rating(Rating rating) {
        NoticeText narrator = new NoticeText(texts);
        String key = rating.impossible() ? "rating.impossible" : rating.cost() < 0.005 ? "rating.best" : "rating.worse";
        return texts.say(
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
            return List.of(texts.say("review.noShot"));
        }
        double luck = summary.hits() - summary.expectedHits();
        List<String> lines = new ArrayList<>();
        lines.add(texts.say("review.skill", summary.skill()));
        lines.add(texts.say(
                "review.luck",
                (luck <= -0.05 ? "-" : "+") + texts.decimal(Math.abs(luck), 1),
                summary.hits(),
                texts.decimal(summary.expectedHits(), 1)));
        lines.add(texts.say("review.impossible", summary.impossibleShots()));
        lines.add(texts.say(summary.costliest().isEmpty() ? "review.flawless" : "review.costliest"));
        for (Rating rating : summary.costliest()) {
            lines.add("  "
                    + texts.say(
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
        return texts.say("review.meaning") + " " + texts.say(exact ? "review.exact" : "review.estimates");
    }
}
