package battleship.text;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.review.CellRating;
import battleship.review.ShotReview;
import java.util.List;
import java.util.stream.Collectors;

/** Words the moves of a replay, and the mistakes that a player tries again. */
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

    /** A better cell is named only where the shot had a fault, and so was clearly worse. */
    public String rating(ShotReview rating) {
        String shot = shot(rating.shot()) + " ";
        String key = rating.isLucky()
                ? "rating.lucky"
                : "rating." + rating.cellRating().grade().name();
        String best = texts.chance(rating.bestChance(), rating.exact());
        return shot
                + rating.cellRating()
                        .fault()
                        .map(fault -> texts.say(key, chance(rating), fault) + " "
                                + texts.say("rating.instead", rating.bestCell(), best))
                        .orElseGet(() -> texts.say(key, chance(rating)));
    }

    private String chance(ShotReview rating) {
        return texts.chance(rating.chance(), rating.exact() || rating.impossible());
    }

    public String heading(View.Mistake view) {
        ShotReview mistake = view.mistake();
        return texts.say(
                "retry.heading",
                view.boards().seat(mistake.shooter()),
                view.number(),
                view.mistakes(),
                mistake.volley() + 1);
    }

    /** What was fired, and what is wrong with it. */
    public String mistake(View.Mistake view) {
        return texts.say("retry.fired", view.mistake().shot().cell())
                + why(view.mistake().cellRating());
    }

    public String tip(View.Mistake view) {
        return texts.say(
                "tip." + view.mistake().cellRating().fault().orElseThrow().name());
    }

    public String lengthsAfloat(View.Mistake view) {
        List<ShipType> afloat = view.boards().focused().known().afloat().types();
        return texts.say(
                "retry.afloat", afloat.stream().map(ShipType::length).distinct().toList());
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
        if (attempt != null) {
            String chance = texts.chance(attempt.chance(), mistake.exact());
            return texts.say("retry." + attempt.grade().name(), attempt.cell(), chance) + why(attempt);
        }
        // The likeliest cell of a salvo may have gone to another of its mistakes.
        String key = restOfSalvo(view).isEmpty() ? "retry.solution" : "retry.solution.salvo";
        String best = texts.chance(mistake.bestChance(), mistake.exact());
        return view.solved()
                ? texts.say(key, mistake.bestCell(), best, mistake.shot().cell(), chance(mistake))
                : "";
    }

    private String why(CellRating rating) {
        return rating.fault()
                .map(fault -> " " + texts.say("why." + fault.name()))
                .orElse("");
    }
}
