package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.scene.View;
import battleship.review.PlayerReview;
import battleship.review.ShotReview;
import battleship.text.CoachText;
import battleship.text.ReviewText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;

/**
 * Writes on a page the coach's advice, a move of the replay, or a mistake to try again.
 *
 * @param speech sentences take the place of drawings
 */
record ReplayText(TextPage page, Translations texts, boolean speech) {
    /** Titles, letters, ships afloat, legends, the rating, the ways to answer and the question. */
    private static final int ROWS_AROUND_OCEANS = 11;

    /** The first move's empty oceans are left out where they would push the advice out of sight. */
    void advice(View.Advice view) {
        CoachText coach = new CoachText(texts);
        for (PlayerReview verdict : view.verdicts()) {
            page.say(texts.say("coach.title", view.boards().seat(verdict.side())), Ink.of(verdict.side()));
            page.say(coach.result(verdict), Ink.STRONG);
            page.say((coach.habit(verdict) + " " + coach.tip(verdict)).strip(), Ink.PLAIN);
            List<ShotReview> worst = verdict.summary().costliest();
            if (!worst.isEmpty()) {
                page.say(
                        texts.say(
                                "coach.list.typed",
                                Command.MISTAKE,
                                worst.get(0).volley() + 1),
                        Ink.PLAIN);
            }
            worst.forEach(mistake -> page.say("  " + coach.entry(mistake), Ink.PLAIN));
            page.gap();
        }
        int rows = page.lines().size() + view.boards().rules().size().height() + ROWS_AROUND_OCEANS;
        move(view.firstMove(), !speech && rows <= page.rows());
    }

    void move(View.Replay view) {
        move(view, !speech);
    }

    private void move(View.Replay view, boolean withOceans) {
        ReviewText commentary = new ReviewText(texts);
        page.say(commentary.heading(view), Ink.ACCENT);
        if (withOceans) {
            new OceansText(page, texts).withTarget(view.boards());
            page.say(view.move() <= 2 ? texts.say("replay.mark") : "", Ink.FAINT);
        }
        if (view.ratings().isEmpty()) {
            page.say(commentary.shots(view), Ink.PLAIN);
            page.say(view.move() == 1 ? texts.say("replay.unrated") : "", Ink.FAINT);
        }
        view.ratings().forEach(rating -> page.say(commentary.rating(rating), Symbols.inkOf(rating)));
    }

    /** A listener hears the mistake once, and after that only the replies. */
    void mistake(View.Mistake view) {
        CoachText coach = new CoachText(texts);
        String reply = coach.reply(view);
        if (!speech || reply.isEmpty()) {
            page.say(coach.heading(view), Ink.of(view.mistake().shooter()));
            if (!speech) {
                new OceansText(page, texts).withTarget(view.boards());
            }
            page.say(coach.lengthsAfloat(view), Ink.PLAIN);
            page.say(
                    (coach.mistake(view) + " " + coach.restOfSalvo(view)).strip(),
                    reply.isEmpty() ? Ink.STRONG : Ink.PLAIN);
        }
        page.say(reply, Symbols.inkOfReply(view));
    }
}
