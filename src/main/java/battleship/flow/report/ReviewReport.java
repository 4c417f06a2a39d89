package battleship.flow.report;

import battleship.flow.report.Block.Paragraph;
import battleship.flow.report.Block.Tone;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.habit.Finding;
import battleship.review.ShotReview;
import battleship.review.Summary;
import battleship.review.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The texts of the review's page. A front end puts the verdict on top, and the blocks beside the ocean. */
public record ReviewReport(Words words, View.Overview view) {
    private static final int PRAISED_SKILL = 80;

    /** The number of rows in the table that replaces the chart of hits in line mode. */
    private static final int RACE_STEPS = 4;

    public String verdict() {
        Side winner = view.winner();
        Verdict verdict = view.verdict();
        return winner == null || verdict == null
                ? words.say("end.unfinished")
                : words.say("verdict." + verdict.name(), seat(winner), seat(winner.other()));
    }

    /** What the figures mean, or why there are none. */
    public String footnote() {
        return words.say(view.verdict() == null ? "replay.unrated" : "review.meaning");
    }

    public List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        if (view.verdict() != null) {
            blocks.addAll(tip());
            blocks.add(figures());
        }
        if (view.mostShots() > 0) {
            blocks.add(race());
        }
        return blocks;
    }

    private List<Paragraph> tip() {
        Finding habit = view.habit();
        ShotReview lesson = view.lesson();
        Paragraph title = new Paragraph(words.say("coach.title", seat(view.learner())), Tone.of(view.learner()));
        if (habit != null) {
            HabitText habits = new HabitText(words);
            return List.of(
                    title, new Paragraph(habits.advice(habit), Tone.STRONG), new Paragraph(habits.noticed(habit)));
        } else if (lesson == null) {
            return List.of(title, new Paragraph(withoutTip(view.summaries().get(view.learner())), Tone.STRONG));
        }
        return List.of(
                title,
                new Paragraph(
                        words.say("tip."
                                + lesson.cellRating().fault().orElseThrow().name()),
                        Tone.STRONG),
                new Paragraph(
                        words.say(
                                "coach.fired",
                                lesson.volley() + 1,
                                lesson.shot().cell(),
                                lesson.chance()),
                        Tone.WARNING),
                new Paragraph(words.say("coach.better", lesson.bestCell(), lesson.bestChance()), Tone.GOOD));
    }

    /** A player whose weak shots all hit has no miss to learn from, but has not earned praise either. */
    private String withoutTip(Summary shots) {
        if (shots.ratings().isEmpty()) {
            return words.say("coach.noShot");
        }
        boolean skilled =
                shots.skill().filter(skill -> skill.points() >= PRAISED_SKILL).isPresent();
        return words.say(skilled ? "coach.praise" : "coach.noTip");
    }

    private Block.Table figures() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(words.say("review.skill"), this::skill));
        rows.add(row(
                words.say("review.finds"),
                side -> words.name(view.summaries().get(side).finds())));
        rows.add(row(
                words.say("review.expected"),
                side -> words.decimal(view.summaries().get(side).expectedFinds(), 1)));
        if (view.hints().one() + view.hints().two() > 0) {
            rows.add(row(
                    words.say("review.hints"), side -> words.name(view.hints().get(side))));
        }
        return new Block.Table(row("", side -> words.name(seat(side))), rows);
    }

    private String skill(Side side) {
        return view.summaries()
                .get(side)
                .skill()
                .filter(skill -> seat(side).player().isHuman())
                .map(skill -> words.say("review.points", skill.points()))
                .orElse("");
    }

    private Block.Race race() {
        int steps = Math.min(RACE_STEPS, view.mostShots());
        List<List<String>> rows = IntStream.rangeClosed(1, steps)
                .map(step -> view.mostShots() * step / steps)
                .mapToObj(shots -> row(
                        words.say("review.after", shots),
                        side -> words.name(view.summaries().get(side).hitsAfter(shots))))
                .toList();
        return new Block.Race(
                view, new Block.Table(row(words.say("review.race"), side -> words.name(seat(side))), rows));
    }

    private static List<String> row(String label, Function<Side, String> cell) {
        return List.of(label, cell.apply(Side.ONE), cell.apply(Side.TWO));
    }

    private Seat seat(Side side) {
        return view.boards().seat(side);
    }
}
