package battleship.text;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.ShipType;
import battleship.review.CellRating;
import battleship.review.Flaw;
import battleship.review.MistakeKind;
import battleship.review.PlayerReview;
import battleship.review.Search;
import battleship.review.ShotReview;
import battleship.review.Skill;
import battleship.review.Summary;
import battleship.review.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The coach's words: what decided a game, each player's flaw and best shots, and how to do better at each mistake. */
public record CoachText(Translations texts) {
    /** What decided the game, in the same words for both players and on both pages; empty if nobody was ahead. */
    public String verdict(Verdict verdict, Boards boards) {
        if (verdict.practice()) {
            return texts.say("verdict.practice");
        }
        String decided = verdict.leader()
                .map(leader -> verdict.cause()
                        .map(cause -> texts.say(
                                "verdict." + cause.name(),
                                boards.seat(leader),
                                ReviewText.atLeastOne(verdict.edge(cause))))
                        .orElseGet(() -> texts.say("verdict.none")))
                .orElse("");
        return verdict.predictable() ? (decided + " " + texts.say("verdict.predictable")).strip() : decided;
    }

    /** How the game went for a player, their skill and the hints that they took. */
    public String result(PlayerReview player, Verdict verdict) {
        Skill skill = player.summary().skill();
        List<String> sentences = new ArrayList<>();
        sentences.add(texts.say("standing." + player.standing().name(), verdict.hits()));
        if (skill.searching().isPresent() && skill.finishing().isPresent()) {
            sentences.add(texts.say(
                    "coach.skill.parts",
                    skill.overall().orElseThrow(),
                    skill.searching().getAsInt(),
                    skill.finishing().getAsInt()));
        } else {
            skill.overall().ifPresent(overall -> sentences.add(texts.say("coach.skill", overall)));
        }
        if (player.hints() > 0) {
            sentences.add(texts.say("coach.hints", player.hints()));
        }
        return String.join(" ", sentences);
    }

    /** The flaw that sets the game apart and a shot that shows it, or else praise. The better cell is not given away. */
    public String flaw(Summary summary) {
        return summary.flaw()
                .map(flaw -> texts.say(
                                "coach.flaw",
                                texts.say("habit." + key(flaw)),
                                flaw.shots().size(),
                                ReviewText.atLeastOne(flaw.shotsLost()))
                        + " " + example(flaw.example()))
                .orElseGet(() -> texts.say(
                        summary.shots() == 0
                                ? "review.noShot"
                                : summary.skill().isHigh() ? "coach.flawless" : "coach.fortunate"));
    }

    private String example(ShotReview shot) {
        return texts.say("coach.example", shot.volley() + 1, shot.shot().cell(), shot.chance(), shot.bestChance());
    }

    /** How to lose that flaw; empty for a player without one. */
    public String tip(Summary summary) {
        String praise = summary.search() == Search.IN_A_PATTERN ? texts.say("coach.pattern") + " " : "";
        return summary.flaw()
                .map(flaw -> praise + texts.say("tip." + key(flaw)))
                .orElse("");
    }

    private static String key(Flaw flaw) {
        return flaw.search() == Search.OTHER
                ? flaw.kind().name()
                : flaw.search().name();
    }

    /** The best stretch or the best shot; empty if no shot deserves it. */
    public String best(Summary summary) {
        List<ShotReview> stretch = summary.bestStretch();
        if (stretch.isEmpty()) {
            return "";
        }
        ShotReview first = stretch.get(0);
        return stretch.size() == 1
                ? texts.say("coach.bestShot", first.volley() + 1, first.shot().cell())
                : texts.say("coach.bestStretch", first.volley() + 1, stretch.size());
    }

    public String tip(MistakeKind kind) {
        return texts.say("tip." + kind.name());
    }

    /** A shot in a list, which keeps the best cell to itself. It has the name that the replay gives it. */
    public String entry(ShotReview shot) {
        Object kind = shot.mistake().isPresent() ? shot.mistake().get() : texts.say("coach.weak");
        return texts.say("coach.entry", shot.volley() + 1, shot.shot().cell(), kind);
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
