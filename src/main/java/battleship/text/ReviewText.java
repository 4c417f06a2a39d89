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

/** Describes the moves of a replay, and the mistakes that a player tries again. */
public record ReviewText(Translations texts) {
    public String heading(View.Replay replay) {
        Boards boards = replay.boards();
        return texts.say(
                "replay.move",
                replay.move(),
                replay.moves(),
                boards.seat(boards.focus().other()));
    }

    /** The move's shots without ratings, for an unfinished game. */
    public String shots(View.Replay replay) {
        return replay.shots().stream().map(this::shot).collect(Collectors.joining(" "));
    }

    private String shot(Shot shot) {
        return texts.say("rating.shot", shot.cell(), new NoticeText(texts).result(shot));
    }

    /** Rates one shot. A better cell is named only if the shot was a mistake. */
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

    /** Names the other shots of the same salvo. The text is empty if there are none. */
    public String restOfSalvo(View.Mistake view) {
        List<Coordinate> others = view.boards().focused().aimed().stream()
                .filter(cell -> !cell.equals(view.mistake().shot().cell()))
                .toList();
        return others.isEmpty() ? "" : texts.say("retry.salvo", others);
    }

    /**
     * Rates the cell that the player has just tried, or gives the solution if they asked for it. The text is empty
     * before their first answer.
     */
    public String reply(View.Mistake view) {
        ShotReview mistake = view.mistake();
        CellRating attempt = view.latest();
        if (attempt != null) {
            String chance = texts.chance(attempt.chance(), mistake.exact());
            return texts.say("retry." + attempt.grade().name(), attempt.cell(), chance) + why(attempt);
        }
        // In a salvo, the best cell of all may already be the solution to another mistake, so the wording differs.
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
