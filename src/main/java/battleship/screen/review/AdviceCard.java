package battleship.screen.review;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.review.Flaw;
import battleship.review.PlayerReview;
import battleship.review.ShotReview;
import battleship.review.Summary;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.review.Column.Need;
import battleship.screen.widget.Frame;
import battleship.text.CoachText;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coach's words to one player, with the position of their example beside them or among them where it fits. */
final class AdviceCard {
    private static final int LEAST_TEXT_COLUMNS = 40;
    private static final int GAP = 2;

    private final Frame frame;
    private final PlayerReview player;
    private final CoachText coach;
    private final Column text;
    private final @Nullable ExampleOcean beside;

    AdviceCard(Frame frame, View.Advice view, PlayerReview player, int width, int height) {
        this.frame = frame;
        this.player = player;
        coach = new CoachText(frame.texts());
        Summary summary = player.summary();
        ShotReview example = summary.flaw().map(Flaw::example).orElse(null);
        Boards position = view.examples().get(player.side());
        ExampleOcean ocean = position == null || example == null ? null : new ExampleOcean(frame, position, example);
        beside = ocean != null && ocean.rows() <= height && ocean.columns() + GAP + LEAST_TEXT_COLUMNS <= width
                ? ocean
                : null;
        text = new Column(frame, beside == null ? width : width - beside.columns() - GAP)
                .paragraph(Need.ALWAYS, coach.result(player, view.verdict()), Ink.STRONG)
                .gap()
                .paragraph(Need.ALWAYS, coach.flaw(summary), Ink.PLAIN)
                .paragraph(Need.HIGH, coach.tip(summary), Ink.ACCENT)
                .gap()
                .paragraph(Need.HIGH, coach.best(summary), Ink.GOOD);
        listShots();
        if (summary.shots() > 0) {
            ShotStrip strip = new ShotStrip(frame, summary, text.width());
            text.gap().add(Need.LOW, strip.rows(), strip::draw);
        }
        if (ocean != null && beside == null && ocean.columns() <= width) {
            text.gap().add(Need.LOW, ocean.rows(), ocean::draw);
        }
    }

    /** A shot that is no mistake leads to its move in the replay. */
    private void listShots() {
        List<ShotReview> shots = player.summary().toLookAt();
        if (shots.isEmpty()) {
            return;
        }
        text.gap().paragraph(Need.LOW, frame.texts().say("coach.list"), Ink.FAINT);
        for (ShotReview shot : shots) {
            Intent opening = shot.mistake().isPresent() ? ShotStrip.retry(shot) : new Intent.Numeral(shot.volley() + 1);
            entry(shot.equals(shots.get(0)) ? Need.ALWAYS : Need.HIGH, shot, opening, coach.entry(shot));
        }
        List<ShotReview> mistakes = player.summary().mistakes();
        if (!shots.containsAll(mistakes)) {
            String all = frame.texts().say("coach.all", mistakes.size());
            entry(Need.LOW, player.side(), ShotStrip.retry(mistakes.get(0)), all);
        }
    }

    /** It looks like a button, so that it invites a click. Its marker stands in the card's margin. */
    private void entry(Need need, Object id, Intent opening, String words) {
        text.add(need, 1, row -> frame.entry(Control.entry(id, row.inset(-1, 0), opening), words, Ink.BUTTON));
    }

    int rowsWithin(int height) {
        return Math.max(text.rowsWithin(height), beside == null ? 0 : beside.rows());
    }

    void draw(Area area) {
        text.draw(area.left(text.width()));
        if (beside != null) {
            beside.draw(area.lastColumns(beside.columns()));
        }
    }
}
