package battleship.text;

import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.ShipType;
import battleship.review.CellRating;
import battleship.review.HitLead;
import battleship.review.MistakeKind;
import battleship.review.PlayerReview;
import battleship.review.ShotReview;
import battleship.review.Summary;
import java.util.List;

/** The coach's words: what decided a game for a player, and how to do better at each mistake. */
public record CoachText(Translations texts) {
    /** How the game went, whether skill or luck made it go so, and the hints taken. */
    public String result(PlayerReview verdict) {
        String result = verdict.lead()
                .map(lead ->
                        texts.say("standing." + verdict.standing().name(), lead.hits()) + " " + reason(verdict, lead))
                .orElseGet(() -> texts.say("standing.LEVEL"));
        return verdict.hints() == 0 ? result : result + " " + texts.say("coach.hints", verdict.hints());
    }

    private String reason(PlayerReview verdict, HitLead lead) {
        if (verdict.practice()) {
            return texts.say("reason.practice");
        }
        String reader = lead.side() == verdict.side() ? ".ahead" : ".behind";
        return switch (lead.reason()) {
            case SKILL -> texts.say("reason.SKILL" + reader, ReviewText.atLeastOne(lead.skillEdge()));
            case LUCK -> texts.say("reason.LUCK" + reader, ReviewText.atLeastOne(lead.luckEdge()));
            case NEITHER -> texts.say("reason.NEITHER");
        };
    }

    /** The habit that cost most. */
    public String habit(PlayerReview verdict) {
        Summary summary = verdict.summary();
        return summary.costliestKind()
                .map(worst -> texts.say(
                        "coach.habit",
                        texts.say("habit." + worst.kind().name()),
                        worst.times(),
                        ReviewText.atLeastOne(worst.shotsLost())))
                .orElseGet(() -> texts.say(summary.shots() == 0 ? "review.noShot" : "coach.flawless"));
    }

    /** How to lose that habit; empty for a player who made no mistake. */
    public String tip(PlayerReview verdict) {
        return verdict.summary().costliestKind().map(worst -> tip(worst.kind())).orElse("");
    }

    public String tip(MistakeKind kind) {
        return texts.say("tip." + kind.name());
    }

    /** A mistake in a list, which keeps the best cell to itself. */
    public String entry(ShotReview mistake) {
        return texts.say(
                "coach.entry",
                mistake.volley() + 1,
                mistake.shot().cell(),
                mistake.mistake().orElseThrow());
    }

    public String heading(View.Mistake view) {
        return texts.say(
                "retry.heading",
                view.boards().seat(view.mistake().shooter()),
                view.number(),
                view.mistakes(),
                view.mistake().volley() + 1);
    }

    /** What was fired, and what is wrong with it. */
    public String mistake(View.Mistake view) {
        ShotReview mistake = view.mistake();
        return texts.say("retry.fired", mistake.shot().cell()) + " "
                + why(mistake.mistake().orElseThrow());
    }

    public String lengthsAfloat(View.Mistake view) {
        return texts.say(
                "retry.afloat",
                view.boards().focused().known().afloat().types().stream()
                        .map(ShipType::length)
                        .distinct()
                        .toList());
    }

    /** Empty for a single shot. */
    public String restOfSalvo(View.Mistake view) {
        List<Coordinate> others = view.boards().focused().aimed().stream()
                .filter(cell -> !cell.equals(view.mistake().shot().cell()))
                .toList();
        return others.isEmpty() ? "" : texts.say("retry.salvo", others);
    }

    /** The reply to the last answer: how good the cell tried is, or else the best one. Empty before the first. */
    public String reply(View.Mistake view) {
        ShotReview mistake = view.mistake();
        CellRating attempt = view.latest();
        if (attempt == null) {
            // The likeliest cell of a salvo may have gone to another of its mistakes.
            String key = restOfSalvo(view).isEmpty() ? "retry.solution" : "retry.solution.salvo";
            String best = texts.chance(mistake.bestChance(), mistake.exact());
            String fired = new ReviewText(texts).chance(mistake);
            return view.solved()
                    ? texts.say(key, mistake.bestCell(), best, mistake.shot().cell(), fired)
                    : "";
        }
        String grade = texts.say(
                "retry." + attempt.grade().name(), attempt.cell(), texts.chance(attempt.chance(), mistake.exact()));
        return attempt.mistake().map(kind -> grade + " " + why(kind)).orElse(grade);
    }

    private String why(MistakeKind kind) {
        return texts.say("why." + kind.name());
    }
}
