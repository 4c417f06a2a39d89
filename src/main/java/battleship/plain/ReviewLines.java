package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.report.EndingReport;
import battleship.flow.scene.Message;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.review.PlayerReview;
import battleship.review.ShotReview;
import battleship.review.Summary;
import battleship.text.CoachText;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the pages of the review, for line mode and for speech. */
record ReviewLines(TextPage page, Translations texts) {
    private static final int RACE_STEPS = 8;
    private static final int RACE_WIDTH = 24;
    /** The rows for titles, letters, ships afloat, legends, the rating, the ways to answer and the question. */
    private static final int ROWS_AROUND_OCEANS = 11;
    /** The rows for one player's advice with its list of mistakes, and a share of what stands around it. */
    private static final int ROWS_OF_FULL_ADVICE = 16;

    void write(Scene scene) {
        if (scene.view() instanceof View.Advice advice) {
            if (page.spoken && scene.notices().contains(Message.LAST_MISTAKE)) {
                page.say(texts.say("coach.next", Command.MISTAKE, Command.ADVICE), Ink.PLAIN);
                return;
            }
            // The mistakes and the empty oceans are left out where they would push the advice out of sight.
            advise(advice, ROWS_OF_FULL_ADVICE * advice.players().size() <= page.rows);
            int height = advice.boards().rules().size().height();
            describeMove(advice.firstMove(), page.lines.size() + height + ROWS_AROUND_OCEANS <= page.rows);
        } else if (scene.view() instanceof View.Replay replay) {
            describeMove(replay, true);
        } else if (scene.view() instanceof View.Mistake mistake) {
            describeMistake(mistake);
        } else if (scene.view() instanceof View.ReviewSummary summary) {
            sumUp(summary);
        }
    }

    /** @param listing whether each player's shots to look at again are listed */
    private void advise(View.Advice view, boolean listing) {
        CoachText coach = new CoachText(texts);
        page.say(coach.verdict(view.verdict(), view.boards()), Ink.STRONG);
        for (PlayerReview player : view.players()) {
            Summary summary = player.summary();
            page.say(texts.say("coach.title", view.boards().seat(player.side())), Ink.of(player.side()));
            page.say(coach.result(player, view.verdict()), Ink.STRONG);
            page.say((coach.flaw(summary) + " " + coach.tip(summary)).strip(), Ink.PLAIN);
            page.say(coach.best(summary), Ink.GOOD);
            List<ShotReview> shots = listing ? summary.toLookAt() : List.of();
            if (!shots.isEmpty()) {
                page.say(
                        shots.stream()
                                .filter(shot -> shot.mistake().isPresent())
                                .findFirst()
                                .map(mistake -> texts.say("coach.list.typed", Command.MISTAKE, mistake.volley() + 1))
                                .orElseGet(() -> texts.say("coach.list")),
                        Ink.PLAIN);
            }
            shots.forEach(shot -> page.say("  " + coach.entry(shot), Ink.PLAIN));
            page.gap();
        }
    }

    private void describeMove(View.Replay view, boolean withOceans) {
        ReviewText commentary = new ReviewText(texts);
        page.say(commentary.heading(view), Ink.ACCENT);
        if (withOceans && !page.spoken) {
            new OceansText(page).withTarget(view.boards());
            page.say(view.move() <= 2 ? texts.say("replay.mark") : "", Ink.FAINT);
        }
        if (view.ratings().isEmpty()) {
            page.say(commentary.shots(view), Ink.PLAIN);
            page.say(view.move() == 1 ? texts.say("replay.unrated") : "", Ink.FAINT);
        }
        view.ratings().forEach(rating -> page.say(commentary.rating(rating), Symbols.inkOf(rating)));
    }

    /** A listener hears the mistake once, and after that only the replies. */
    private void describeMistake(View.Mistake view) {
        CoachText coach = new CoachText(texts);
        String reply = coach.reply(view);
        if (!page.spoken || reply.isEmpty()) {
            page.say(coach.heading(view), Ink.of(view.mistake().shooter()));
            if (!page.spoken) {
                new OceansText(page).withTarget(view.boards());
            }
            page.say(coach.lengthsAfloat(view), Ink.PLAIN);
            page.say(
                    (coach.mistake(view) + " " + coach.restOfSalvo(view)).strip(),
                    reply.isEmpty() ? Ink.STRONG : Ink.PLAIN);
        }
        page.say(reply, Symbols.inkOfReply(view));
    }

    private void sumUp(View.ReviewSummary summary) {
        ReviewText commentary = new ReviewText(texts);
        page.say(texts.say("review.title"), Ink.ACCENT);
        page.say(EndingReport.outcome(texts, summary.boards(), summary.winner(), summary.resigned()), Ink.PLAIN);
        page.say(commentary.verdict(summary), Ink.STRONG);
        for (Side side : Side.values()) {
            page.gap();
            page.say(texts.name(summary.boards().seat(side)), Ink.of(side));
            Stream.concat(commentary.shooting(summary, side).stream(), commentary.hiding(summary, side).stream())
                    .forEach(line -> page.say("  " + line, Ink.PLAIN));
        }
        page.gap();
        int steps = Math.min(RACE_STEPS, summary.mostShots());
        List<List<String>> race = new ArrayList<>();
        if (!page.spoken) {
            race.add(List.of(
                    "",
                    texts.name(summary.boards().seat(Side.ONE)),
                    texts.name(summary.boards().seat(Side.TWO))));
        }
        for (int step = 1; step <= steps; step++) {
            int shot = summary.mostShots() * step / steps;
            race.add(List.of(texts.count(shot, "shots"), hits(summary, Side.ONE, shot), hits(summary, Side.TWO, shot)));
        }
        if (steps > 0) {
            page.say(texts.say("review.race"), Ink.STRONG);
            page.sayAll(TextLayout.table(race));
        }
        page.say(commentary.footnote(summary), Ink.FAINT);
    }

    private String hits(View.ReviewSummary summary, Side side, int shots) {
        int hits = summary.hitsAfter(side, shots);
        int filled = hits * RACE_WIDTH / summary.boards().rules().ships().cells();
        return page.spoken
                ? texts.say("review.hits", summary.boards().seat(side), hits)
                : "█".repeat(filled) + "░".repeat(RACE_WIDTH - filled) + " " + hits;
    }
}
