package battleship.screen.review;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Board;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Side;
import battleship.review.CellRating;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.FleetStrip;
import battleship.screen.board.Grid;
import battleship.screen.board.OceanLayout;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.input.HitMap;
import battleship.screen.input.Keys;
import battleship.screen.page.OceanPage;
import battleship.screen.review.Column.Need;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.CoachText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ocean as it was before a mistake, where the player looks for a better cell. */
public final class MistakePage extends OceanPage<View.Mistake> {
    private static final int COLUMNS = 28;
    private static final int COMMENTARY_ROWS = 8;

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
        return new CoachText(texts).heading(view());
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
        Board board = boards().focused();

        BoardPanel panel = new BoardPanel(frame, look(), layout.panel(player()));
        panel.heading(boards());
        markCells(frame, panel.draw());
        Area aside = layout.aside();
        Column commentary = commentary(frame, aside.width());
        new FleetStrip(frame, board).draw(aside.top(1));
        commentary.draw(aside.below(commentary.rowsWithin(aside.height()) + 2 <= aside.height() ? 2 : 1));
        return layout.prompt();
    }

    private Column commentary(Frame frame, int width) {
        CoachText coach = new CoachText(frame.texts());
        String reply = coach.reply(view());
        return new Column(frame, width)
                .paragraph(Need.HIGH, coach.mistake(view()), reply.isEmpty() ? Ink.ERROR : Ink.PLAIN)
                .paragraph(Need.LOW, coach.restOfSalvo(view()), Ink.FAINT)
                .gap()
                .paragraph(
                        Need.ALWAYS,
                        reply.isEmpty() ? frame.texts().say("retry.invitation") : reply,
                        Symbols.inkOfReply(view()))
                .gap()
                .paragraph(
                        Need.LOW,
                        view().solved()
                                ? frame.texts().say("board.percent")
                                : coach.tip(view().mistake().mistake().orElseThrow()),
                        Ink.FAINT);
    }

    /** The marks are those of chess: ? for a poor move and ! for a good one. */
    private void markCells(Frame frame, Grid grid) {
        mark(frame, grid, fired(), "?", Ink.ILLEGAL);
        for (CellRating attempt : view().attempts()) {
            switch (attempt.grade()) {
                case BEST -> mark(frame, grid, attempt.cell(), "!", Ink.LEGAL);
                case GOOD -> mark(frame, grid, attempt.cell(), "!", Ink.AIMED);
                default -> mark(frame, grid, attempt.cell(), "?", Ink.ILLEGAL);
            }
        }
        if (view().solved()) {
            mark(frame, grid, view().mistake().bestCell(), "!", Ink.LEGAL);
        }
    }

    /** A mark keeps the cursor's brackets, or else the heat map's figure where there is room for it. */
    private void mark(Frame frame, Grid grid, Coordinate cell, String sign, Ink ink) {
        Canvas canvas = frame.canvas().clippedTo(grid.cells());
        Area area = grid.areaOf(cell);
        double chance = boards().focused().chanceAt(cell);
        String figured = chance > 0 ? Symbols.percent(chance, area.width()) + sign : sign;
        boolean underCursor = isOnOcean() && cursor().equals(cell);
        boolean bracketed = underCursor && area.width() > 2;
        String face = bracketed ? "[" + sign + "]" : figured.length() <= area.width() ? figured : sign;
        Ink shown = underCursor && !bracketed ? frame.highlight() : ink;
        canvas.fill(area, " ", shown);
        canvas.write(
                area.x() + Math.floorDiv(area.width() - face.length(), 2),
                area.y() + (area.height() - 1) / 2,
                face,
                shown);
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        bindCursor(keys, map, "aim");
        if (isOnOcean()) {
            keys.on("try", press -> tryCursor(), Input.Key.ENTER);
        }
    }

    /** The cursor starts on the mistake, so a doubled Enter neither tries it nor gives the best cell away. */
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
