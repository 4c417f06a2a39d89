package battleship.screen.review;

import battleship.flow.intent.Command;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.review.PlayerReview;
import battleship.review.ShotReview;
import battleship.screen.art.BigText;
import battleship.screen.canvas.Area;
import battleship.screen.input.HitMap;
import battleship.screen.input.Keys;
import battleship.screen.page.Page;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.CoachText;
import battleship.text.NoticeText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;

/** The review's opening: what decided the game, and a card of advice for each human. */
public final class AdvicePage extends Page<View.Advice> {
    private static final int WIDTH_OF_A_CARD = 100;
    private static final int BANNER_ROWS = 4;

    public AdvicePage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("coach.heading");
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
    protected void bind(Keys keys, HitMap map) {
        keys.answer("firstMove", Command.FIRST, Input.Key.HOME, Input.Key.PAGE_UP)
                .answer("summary", Command.SUMMARY, Input.Key.END, Input.Key.PAGE_DOWN);
    }

    @Override
    public Area draw(Frame frame, Area body) {
        List<PlayerReview> players = view().players();
        Area room = body.above(Footer.USUAL_ROWS).centre(WIDTH_OF_A_CARD * players.size(), body.height());
        String verdict = new CoachText(frame.texts()).verdict(view().verdict(), view().boards());
        List<String> headline = verdict.isEmpty() ? List.of() : TextLayout.wrap(verdict, room.width() - 2);
        int width = room.width() / players.size();
        int inside = room.height() - headline.size() - 2;
        List<AdviceCard> cards = players.stream()
                .map(player -> new AdviceCard(frame, view(), player, width - 4, inside))
                .toList();
        int rows = 2
                + cards.stream().mapToInt(card -> card.rowsWithin(inside)).max().orElse(0);
        List<String> banner = banner(frame, room.above(headline.size() + rows));
        Area page = room.centre(room.width(), banner.size() + headline.size() + rows);
        BigText.draw(frame.canvas(), page.top(banner.size()), banner, Ink.ACCENT, frame.style());
        for (int i = 0; i < headline.size(); i++) {
            frame.canvas().centre(page.row(banner.size() + i), headline.get(i), Ink.STRONG);
        }
        for (int i = 0; i < cards.size(); i++) {
            Side side = players.get(i).side();
            Area box = page.lastRows(rows).after(i * width).left(width);
            String title = frame.texts().name(view().boards().seat(side));
            cards.get(i).draw(frame.canvas().box(box, title, Ink.of(side)).inset(1, 0));
        }
        return Footer.under(page, body);
    }

    /** What decided the game, in large letters where rows are left over. */
    private List<String> banner(Frame frame, Area room) {
        return view().verdict()
                .cause()
                .filter(cause -> room.height() >= BANNER_ROWS)
                .map(cause -> BigText.lines(frame.texts().say("banner." + cause.name()), room, frame.style()))
                .orElse(List.of());
    }
}
