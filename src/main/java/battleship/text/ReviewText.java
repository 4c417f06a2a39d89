package battleship.text;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.review.CellRating;
import battleship.review.HidingRating;
import battleship.review.ShotReview;
import battleship.review.Skill;
import battleship.review.Summary;
import battleship.review.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Words the replay's moves and the figures of its summary. */
public record ReviewText(Translations texts) {
    public String heading(View.Replay replay) {
        Boards boards = replay.boards();
        return texts.say(
                "replay.move",
                replay.move(),
                replay.moves(),
                boards.seat(boards.focus().other()));
    }

    /** What stands in place of the ratings in an unfinished game. */
    public String shots(View.Replay replay) {
        return replay.shots().stream().map(this::shot).collect(Collectors.joining(" "));
    }

    private String shot(Shot shot) {
        return texts.say("rating.shot", shot.cell(), new NoticeText(texts).result(shot));
    }

    public String rating(ShotReview rating) {
        String shot = shot(rating.shot());
        if (rating.cellRating().grade() == CellRating.Grade.BEST) {
            return shot + " " + texts.say("rating.best", chance(rating));
        }
        if (rating.informed()) {
            return shot + " " + texts.say("rating.informed", chance(rating));
        }
        String grade = rating.mistake()
                .map(kind -> texts.say("rating.mistake", chance(rating), kind))
                .orElseGet(() -> texts.say(
                        rating.isLucky() ? "rating.lucky" : rating.isWeak() ? "rating.weak" : "rating.good",
                        chance(rating)));
        String best = texts.chance(rating.bestChance(), rating.exact());
        // A cell that is better by less than the rounding would puzzle more than it taught.
        return shot + " " + grade
                + (best.equals(chance(rating)) ? "" : " " + texts.say("rating.instead", rating.bestCell(), best));
    }

    String chance(ShotReview rating) {
        return texts.chance(rating.chance(), rating.exact() || rating.impossible());
    }

    /** One side's skill, mistakes and luck. */
    public List<String> shooting(View.ReviewSummary view, Side side) {
        Summary summary = view.summaries().get(side);
        if (summary.shots() == 0) {
            return List.of(texts.say("review.noShot"));
        }
        if (view.verdict().isEmpty()) {
            return List.of(texts.say("review.unrated", summary.hits(), summary.shots()));
        }
        List<String> lines = new ArrayList<>(skill(summary.skill(), view.hints().get(side)));
        int mistakes = summary.mistakes().size();
        int wasted = (int) Math.round(summary.shotsLost());
        int luck = (int) Math.round(view.verdict().get().luckyHits(side));
        lines.add(
                mistakes == 0 && wasted == 0
                        ? texts.say("review.flawless")
                        : texts.say(mistakes == 0 ? "review.wasted" : "review.mistakes", mistakes, wasted));
        lines.add(texts.say(
                luck == 0 ? "review.luck.even" : luck > 0 ? "review.luck.good" : "review.luck.bad", Math.abs(luck)));
        if (!summary.luckyShots().isEmpty()) {
            lines.add(texts.count(summary.luckyShots().size(), "luckyShots"));
        }
        return lines;
    }

    private List<String> skill(Skill skill, int hints) {
        List<String> lines = new ArrayList<>();
        skill.overall()
                .ifPresent(overall ->
                        lines.add(texts.say(hints == 0 ? "review.skill" : "review.skill.hinted", overall, hints)));
        if (skill.searching().isPresent() && skill.finishing().isPresent()) {
            lines.add(texts.say(
                    "review.skill.parts",
                    skill.searching().getAsInt(),
                    skill.finishing().getAsInt()));
        }
        return lines;
    }

    /** What decided the game, as the coach says it; empty for an unfinished one. */
    public String verdict(View.ReviewSummary view) {
        return view.verdict()
                .map(verdict -> new CoachText(texts).verdict(verdict, view.boards()))
                .orElse("");
    }

    /** How well a side hid its fleet, and the figures behind that; nothing for an unfinished game. */
    public List<String> hiding(View.ReviewSummary view, Side side) {
        boolean predictable =
                side == Side.ONE && view.verdict().filter(Verdict::predictable).isPresent();
        return view.hiding().map(both -> hiding(both.get(side), predictable)).orElse(List.of());
    }

    private List<String> hiding(HidingRating rating, boolean predictable) {
        if (rating.study() == HidingRating.Study.OF_SEARCHES) {
            return List.of(texts.say("hiding.tailored"));
        }
        boolean studied = rating.study() == HidingRating.Study.OF_FLEETS;
        if (predictable && !studied) {
            // The earlier games are not at hand, and how long it lasts against a stranger is beside the point.
            return List.of(texts.say("hiding.predictable"));
        }
        return List.of(
                texts.say(
                        predictable
                                ? "hiding.predictable"
                                : "hiding." + rating.comparison().name()),
                texts.say(
                        studied ? "hiding.shots.rival" : "hiding.shots",
                        atLeastOne(rating.shots()),
                        atLeastOne(rating.usualShots())));
    }

    /** What the figures mean. */
    public String footnote(View.ReviewSummary view) {
        if (view.winner() == null) {
            return texts.say("replay.unrated");
        }
        return texts.say("review.meaning") + (view.hiding().isPresent() ? " " + texts.say("hiding.meaning") : "");
    }

    /** A whole number is easier to read, but what was worth mentioning must not be rounded to nothing. */
    static int atLeastOne(double amount) {
        return (int) Math.max(1, Math.round(amount));
    }
}
