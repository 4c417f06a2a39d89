package battleship.screen.setup;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.setup.SetChoice;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.screen.board.ShipPicture;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.ChoiceList;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.RefusalText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ship set: the ready-made ones, a counter for each type, and whether the fleet fits. */
public final class ShipsPage extends Page<View.Ships> {
    private static final int WIDTH = 66;
    private static final int NAME_WIDTH = 23;
    private static final int HULL_WIDTH = 32;
    private static final int STEPPER_WIDTH = 11;

    public ShipsPage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.set");
    }

    @Override
    public String keys(Frame frame) {
        return "adjust";
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Rules shown = shown(frame);
        Fit fit = shown.equals(view().offered()) ? view().fit() : Fit.of(shown);
        NewsLine verdict =
                new NewsLine(new RefusalText(frame.texts()).fit(shown, fit), fit == Fit.FITS ? Ink.GOOD : Ink.ERROR);
        Stream<NewsLine> advice = view().counting() == null ? Stream.of() : super.lines(frame).stream();
        return Stream.concat(
                        scene().notices(Notice.DoesNotFit.class).isEmpty() ? Stream.of(verdict) : Stream.of(), advice)
                .toList();
    }

    /** A ready-made set is shown as soon as it is highlighted. */
    private Rules shown(Frame frame) {
        List<Choice> choices = scene().prompt().choices();
        return focus() instanceof Intent.Numeral number
                        && number.value() <= choices.size()
                        && choices.get(number.value() - 1).subject() instanceof SetChoice choice
                ? choice.ships().map(view().offered()::with).orElse(view().offered())
                : view().offered();
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        Area room = body.above(PromptAreas.USUAL_ROWS);
        int listRows = SetChoice.values().length + 1;
        ShipType[] types = ShipType.values();
        int pitch = ShipPicture.rowsEach(frame.style(), room.height() - listRows, types.length);
        Area page = room.centre(WIDTH, listRows + pitch * types.length);
        ChoiceList.draw(frame, page);
        ShipSet ships = shown(frame).ships();
        for (ShipType type : types) {
            counter(frame, page.below(listRows + type.ordinal() * pitch).top(pitch), type, ships.count(type));
        }
        return PromptAreas.under(page, body);
    }

    private void counter(Frame frame, Area rows, ShipType type, int count) {
        Intent less = offer(type, Math.max(0, count - 1));
        Intent more = offer(type, Math.min(ShipSet.MAX_COUNT, count + 1));
        Area row = rows.row((rows.height() - 1) / 2);
        Ink ink = type == view().counting() ? Ink.ACCENT : count == 0 ? Ink.FAINT : Ink.PLAIN;
        String name = TextLayout.capitalise(frame.texts().name(type));
        frame.entry(
                new Control(Control.Kind.ENTRY, type, row.left(NAME_WIDTH - 1), offer(type, count), less, more),
                name,
                ink);
        if (type == view().counting()) {
            frame.canvas().write(row, "►", ink);
        }
        ShipPicture.draw(
                frame,
                rows.after(NAME_WIDTH).left(Math.min(HULL_WIDTH, rows.width() - NAME_WIDTH - STEPPER_WIDTH)),
                type,
                Side.ONE,
                count > 0);
        frame.stepper(row.lastColumns(STEPPER_WIDTH), String.valueOf(count), less, more);
    }

    /** On a counter, Enter takes the set as it stands. */
    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        boolean takes = key == Input.Key.ENTER && focus() instanceof ShipType && !isTyping();
        return takes ? Command.ENTER : super.onKey(key, repeated, layout);
    }

    private Intent offer(ShipType type, int count) {
        return new Intent.Offer(view().offered().with(view().offered().ships().with(type, count)));
    }
}
