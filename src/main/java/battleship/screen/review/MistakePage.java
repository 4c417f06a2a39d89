package battleship.screen.review;

import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Side;
import battleship.review.CellRating;
import battleship.screen.art.Area;
import battleship.screen.board.FleetStrip;
import battleship.screen.board.OceanLayout;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.OceanPage;
import battleship.terminal.Input;
import battleship.text.ReviewText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the ocean as it was before a mistake, and lets the player look for a better cell. */
public final class MistakePage extends OceanPage<View.Mistake> {
    private static final int COLUMNS = 28;
    private static final int COMMENTARY_ROWS = 8;
    private static final int ROWS_WITH_GAPS = 14;

    public MistakePage(Scene scene) {
        super(scene);
        viewport().moveTo(fired());
    }

    @Override
    public boolean continuesWith(View next) {
        return next instanceof View.Mistake later && later.mistake().equals(view().mistake());
    }

    @Override
    protected void onScene(View.@Nullable Mistake before) {
        CellRating latest = view().latest();
        if (latest != null) {
            viewport().moveTo(latest.cell());
        } else if (view().solved()) {
            viewport().moveTo(view().mistake().bestCell());
        }
    }

    private Coordinate fired() {
        return view().mistake().shot().cell();
    }

    @Override
    public String heading(Translations texts) {
        return new ReviewText(texts).heading(view());
    }

    @Override
    public Side player() {
        return view().mistake().shooter();
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        return List.of();
    }

    @Override
    public Area draw(Frame frame, Area body) {
        OceanLayout layout =
                OceanLayout.best(body, boards().rules().size(), OceanLayout.Needs.ofOneOcean(COLUMNS, COMMENTARY_ROWS));
        drawOne(frame, look(), layout.panel(player()));
        new FleetStrip(frame, boards().focused()).draw(layout.aside().top(1));
        int gap = layout.aside().height() > ROWS_WITH_GAPS ? 1 : 0;
        Area rest = layout.aside().below(1 + gap);
        for (NewsLine line : commentary(frame.texts())) {
            if (!line.text().isEmpty()
                    && TerminalText.wrap(line.text(), rest.width()).size() <= rest.height()) {
                rest = frame.paragraph(rest, line.text(), line.ink()).below(gap);
            }
        }
        return layout.prompt();
    }

    /** What matters most comes first, since a paragraph that no longer fits is left out. */
    private List<NewsLine> commentary(Translations texts) {
        ReviewText coach = new ReviewText(texts);
        String reply = coach.reply(view());
        return List.of(
                new NewsLine(reply, Symbols.inkOfReply(view())),
                new NewsLine(coach.mistake(view()), reply.isEmpty() ? Ink.ERROR : Ink.PLAIN),
                new NewsLine(reply.isEmpty() ? texts.say("retry.invitation") : "", Ink.STRONG),
                new NewsLine(coach.restOfSalvo(view()), Ink.FAINT),
                new NewsLine(view().solved() ? texts.say("board.percent") : coach.tip(view()), Ink.FAINT));
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        bindCursor(keys, map, "aim");
        if (isOnOcean()) {
            keys.on("try", press -> tryCursor(), Input.Key.ENTER);
        }
    }

    /**
     * Tries the cell under the cursor. The cursor starts on the cell that was really fired at, which is refused, so
     * that a double press of Enter tries nothing.
     */
    private @Nullable Intent tryCursor() {
        if (cursor().equals(fired())) {
            complain("screen.aimFirst");
            return null;
        }
        return new Intent.Pick(cursor());
    }

    @Override
    protected @Nullable Intent onCell(Input.Mouse.Action action, Side owner, Coordinate cell) {
        if (action == Input.Mouse.Action.MOVE && !view().solved()) {
            hover(cell);
        }
        return action == Input.Mouse.Action.CLICK ? new Intent.Pick(cell) : null;
    }
}
