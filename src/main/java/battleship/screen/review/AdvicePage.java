package battleship.screen.review;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.review.PlayerReview;
import battleship.review.ShotReview;
import battleship.review.Summary;
import battleship.screen.art.BigText;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Column;
import battleship.screen.widget.Column.Need;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.CoachText;
import battleship.text.NoticeText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The review's opening: a card for each human, with what decided the game and the mistakes to try again. */
public final class AdvicePage extends Page<View.Advice> {
    private static final int WIDTH_OF_ONE = 80;
    private static final int WIDTH_OF_TWO = 116;
    private static final int BANNER_ROWS = 4;

    public AdvicePage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("coach.heading");
    }

    @Override
    public String keys(Frame frame) {
        return "choose";
    }

    /** The first move's ocean is empty, so its sentence stands for it. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        List<ShotReview> ratings = view().firstMove().ratings();
        Notice fired = new Notice.Fired(
                view().boards().seat(ratings.get(0).shooter()),
                ratings.stream().map(ShotReview::shot).toList(),
                view().boards());
        return List.of(NewsLine.advice(frame.texts()
                .say(
                        "coach.firstMove",
                        new NoticeText(frame.texts()).tell(fired).get(0))));
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        return switch (key) {
            case HOME, PAGE_UP -> Command.FIRST;
            case END, PAGE_DOWN -> Command.SUMMARY;
            default -> super.onKey(key, repeated, layout);
        };
    }

    @Override
    public Area draw(Frame frame, Area body) {
        List<PlayerReview> verdicts = view().verdicts();
        Area room =
                body.above(Footer.USUAL_ROWS).centre(verdicts.size() == 1 ? WIDTH_OF_ONE : WIDTH_OF_TWO, body.height());
        int width = room.width() / verdicts.size();
        List<Column> cards = verdicts.stream()
                .map(verdict -> card(frame, verdict, width - 4))
                .toList();
        int rows = 2
                + cards.stream()
                        .mapToInt(card -> card.rowsWithin(room.height() - 2))
                        .max()
                        .orElse(0);
        List<String> banner = banner(frame, room.above(rows));
        Area page = room.centre(room.width(), banner.size() + rows);
        BigText.draw(frame.canvas(), page.top(banner.size()), banner, Ink.ACCENT, frame.style());
        for (int i = 0; i < cards.size(); i++) {
            Side side = verdicts.get(i).side();
            Area box = page.lastRows(rows).after(i * width).left(width);
            String title = frame.texts().name(view().boards().seat(side));
            cards.get(i).draw(frame.canvas().box(box, title, Ink.of(side)).inset(1, 0));
        }
        return Footer.under(page, body);
    }

    /** What decided the game, in large letters where rows are left over. */
    private List<String> banner(Frame frame, Area room) {
        PlayerReview verdict = view().verdicts().get(0);
        return verdict.lead()
                .filter(lead -> !verdict.practice() && room.height() >= BANNER_ROWS)
                .flatMap(lead ->
                        frame.texts().sayIfWorded("banner." + lead.reason().name()))
                .map(word -> BigText.lines(word, room, frame.style()))
                .orElse(List.of());
    }

    private static Column card(Frame frame, PlayerReview verdict, int width) {
        CoachText coach = new CoachText(frame.texts());
        Summary summary = verdict.summary();
        Column card = new Column(frame, width)
                .paragraph(Need.ALWAYS, coach.result(verdict), Ink.STRONG)
                .gap()
                .paragraph(Need.ALWAYS, coach.habit(verdict), Ink.PLAIN)
                .paragraph(Need.LOW, coach.tip(verdict), Ink.ACCENT);
        if (summary.shots() > 0) {
            ShotStrip strip = new ShotStrip(frame, summary, width);
            card.gap().add(Need.LOW, strip.rows(), strip::draw);
        }
        List<ShotReview> mistakes = summary.mistakes();
        card.gap().paragraph(Need.LOW, mistakes.isEmpty() ? "" : frame.texts().say("coach.list"), Ink.FAINT);
        for (ShotReview mistake : summary.costliest()) {
            card.add(Need.HIGH, 1, row -> entry(frame, row, mistake, mistake, coach.entry(mistake)));
        }
        if (mistakes.size() > summary.costliest().size()) {
            card.add(
                    Need.HIGH,
                    1,
                    row -> entry(
                            frame,
                            row,
                            verdict.side(),
                            mistakes.get(0),
                            frame.texts().say("coach.all", mistakes.size())));
        }
        return card;
    }

    /** It looks like a button, so that it invites a click. Its marker stands in the card's margin. */
    private static void entry(Frame frame, Area row, Object id, ShotReview mistake, String text) {
        frame.entry(Control.entry(id, row.inset(-1, 0), ShotStrip.retry(mistake)), text, Ink.BUTTON);
    }
}
