package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Ship;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Volley;
import battleship.text.CoachText;
import battleship.text.HistoryText;
import battleship.text.PromptText;
import battleship.text.SpokenBoard;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a view for a screen reader, in sentences, and leaves out what the listener knows from the view before. */
final class SpokenViews extends ViewText {
    private final Scene scene;
    private final @Nullable View previous;
    private final SpokenScenes.Heard heard;
    private final SpokenBoard board;

    SpokenViews(TextPage page, Scene scene, @Nullable View previous, SpokenScenes.Heard heard) {
        super(page);
        this.scene = scene;
        this.previous = previous;
        this.heard = heard;
        this.board = new SpokenBoard(texts);
    }

    @Override
    public TextPage welcome(View.Welcome view) {
        return previous != null
                ? page
                : greet(view, rows -> rows.stream().map(this::setting).toList());
    }

    private String setting(List<String> row) {
        return row.get(0).isEmpty() ? row.get(1) : texts.say("speech.entry", row.get(0), row.get(1));
    }

    @Override
    public TextPage savedGames(View.SavedGames view) {
        List<Integer> numbers = view.numbersOnPage();
        boolean changed = heard.replaceGames(numbers.stream().map(view::game).toList());
        if (!changed && !(previous instanceof View.Welcome)) {
            return page;
        }
        HistoryText history = new HistoryText(texts);
        return listGames(
                view,
                () -> numbers.forEach(number -> page.say(history.describe(number, view.game(number)), Ink.PLAIN)));
    }

    @Override
    public TextPage playerRecords(View.PlayerRecords view) {
        page.say(view.totals().isEmpty() ? texts.say("records.none") : "", Ink.STRONG);
        return page.sayAll(new HistoryText(texts).spokenRecords(view));
    }

    /** The listener knows the places that they named themselves. */
    @Override
    public TextPage placement(View.Placement view) {
        if (view.next() == null) {
            page.sayAll(board.places(view.fleet().ships().stream()
                    .filter(ship -> !wasShown(ship))
                    .toList()));
        }
        return page;
    }

    private boolean wasShown(Ship ship) {
        return previous instanceof View.Placement placement
                && placement.boards().focused().shipAt(ship.origin()).equals(Optional.of(ship));
    }

    /** Follows the shots with what they come to, and whose turn that makes it. */
    @Override
    public TextPage battle(View.Battle view) {
        Boards boards = view.boards();
        List<Notice.Fired> volleys = scene.notices(Notice.Fired.class);
        volleys.stream()
                .filter(fired -> fired.shots().stream().anyMatch(shot -> shot.result() instanceof ShotResult.Sunk))
                .map(fired -> fired.shooter().side().other())
                .distinct()
                .forEach(side -> page.say(board.afloat(boards, side), Ink.PLAIN));
        announceTurn(boards, volleys);
        if (!volleys.isEmpty() || scene.notices().contains(Notice.News.HEAT_ON)) {
            page.say(board.likeliest(boards.focused()).orElse(""), Ink.PLAIN);
        }
        heard.sayOnce(page, new PromptText(texts).aids(boards.aids()));
        heard.sayOnce(page, texts.say("speech.look"));
        return page;
    }

    private void announceTurn(Boards boards, List<Notice.Fired> volleys) {
        Side player = boards.focus().other();
        boolean passed = volleys.stream().anyMatch(fired -> fired.shooter().side() != player);
        if (volleys.isEmpty()
                && scene.notices().contains(Notice.News.RESUMED)
                && !boards.log().isEmpty()) {
            // Whoever comes back to a game hears how it was left.
            Volley last = boards.log().get(boards.log().size() - 1);
            page.tell(new Notice.Fired(boards.seat(last.shooter()), last.shots(), boards));
            passed = last.shooter() != player;
        }
        // The other side's turn needs no word: the question says who is awaited.
        if (boards.viewer() != player.other() && (passed || !volleys.isEmpty())) {
            String key = !passed ? "speech.turn.again" : boards.isHotSeat() ? "speech.turn" : "speech.turn.own";
            page.say(texts.say(key, boards.seat(player)), Ink.STRONG);
        }
    }

    @Override
    public TextPage ownFleet(View.OwnFleet view) {
        return page.sayAll(board.damage(view.boards().focused()));
    }

    @Override
    public TextPage ending(View.Ending view) {
        if (previous instanceof View.Ending || previous instanceof View.OfReview) {
            return page;
        }
        return announceWinner(view, "speech.score", "allTime.spoken");
    }

    @Override
    public TextPage advice(View.Advice view) {
        if (scene.notices().contains(Notice.News.LAST_MISTAKE)) {
            return page.say(texts.say("coach.next", Command.MISTAKE, Command.ADVICE), Ink.PLAIN);
        }
        advise(view);
        return replay(view.firstMove());
    }

    @Override
    public TextPage replay(View.Replay view) {
        nameMove(view);
        return rateMove(view);
    }

    /** The mistake is heard once, and after that only the replies. */
    @Override
    public TextPage mistake(View.Mistake view) {
        CoachText coach = new CoachText(texts);
        String reply = coach.reply(view);
        if (reply.isEmpty()) {
            page.say(coach.heading(view), Ink.of(view.mistake().shooter()));
            describeMistake(view, Ink.STRONG);
        }
        return page.say(reply, Symbols.inkOfReply(view));
    }

    @Override
    public TextPage reviewSummary(View.ReviewSummary view) {
        return sumUp(
                view,
                List.of(),
                (side, hits) -> texts.say("review.hits", view.boards().seat(side), hits));
    }
}
