package battleship.screen.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Message;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.setup.SetChoice;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.screen.art.Area;
import battleship.screen.board.CellShape;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.ShipArt;
import battleship.screen.widget.ChoiceList;
import battleship.screen.widget.Control;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ship set: the ready-made ones, a counter for each type, and the fleet on its ocean if it fits. */
public final class ShipsPage extends Page<View.Ships> {

    private static final int STEPPER_WIDTH = 9;
    private static final int COLUMNS = 30;
    private static final int LIST_ROWS = SetChoice.values().length + 1;

    /** The picture of each set that can be highlighted. */
    private Map<Rules, Preview> previews = Map.of();

    public ShipsPage(Scene scene) {
        super(scene);
    }

    @Override
    protected void onScene(View.@Nullable Ships before) {
        Map<Rules, Preview> known = previews;
        previews = Stream.concat(
                        Stream.of(view().offered()),
                        Stream.of(SetChoice.values())
                                .flatMap(choice -> choice.ships().stream())
                                .map(view().offered()::with))
                .distinct()
                .collect(Collectors.toMap(
                        rules -> rules, rules -> known.containsKey(rules) ? known.get(rules) : Preview.of(rules)));
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.set");
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Rules shown = shown();
        Fit fit = shown.equals(view().offered()) ? view().fit() : Fit.of(shown);
        NewsLine verdict = new NewsLine(
                frame.texts().name(Message.fit(shown, fit)),
                fit == Fit.FITS ? Ink.GOOD : Ink.ERROR,
                NewsLine.Priority.URGENT);
        String offer = new PromptText(frame.texts()).sonarOffer(view().offered());
        Stream<NewsLine> advice =
                view().counting() == null ? Stream.of(new NewsLine(offer, Ink.ACCENT)) : super.lines(frame).stream();
        return Stream.concat(
                        scene().notices(Message.class).stream()
                                        .noneMatch(told -> told.key().startsWith("fit."))
                                ? Stream.of(verdict)
                                : Stream.of(),
                        advice)
                .toList();
    }

    /** A ready-made set is shown as soon as it is highlighted. */
    private Rules shown() {
        List<Choice> choices = scene().prompt().choices();
        return focus() instanceof Intent.Numeral number
                        && number.value() <= choices.size()
                        && choices.get(number.value() - 1).subject() instanceof SetChoice choice
                ? choice.ships().map(view().offered()::with).orElse(view().offered())
                : view().offered();
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Rules shown = shown();
        ShipType[] types = ShipType.values();
        Preview preview = Objects.requireNonNull(previews.get(shown));
        CellShape inBattle =
                preview.inBattle(body, scene().settings()).panel(Side.ONE).shape();
        OceanLayout layout = OceanLayout.best(
                body, shown.size(), OceanLayout.Needs.ofOneOcean(COLUMNS, LIST_ROWS + types.length), inBattle);
        preview.draw(frame, layout.panel(Side.ONE), Side.ONE);
        Area list = layout.aside();
        int pitch = Math.min(frame.style().hasPixels() ? 2 : 1, (list.height() - LIST_ROWS) / types.length);
        ChoiceList.draw(frame, list, TerminalText.widest(ChoiceList.lines(frame, true)) + 2 <= list.width());
        for (ShipType type : types) {
            counter(
                    frame,
                    list.below(LIST_ROWS + type.ordinal() * pitch).top(pitch),
                    type,
                    shown.ships().count(type));
        }
        return layout.prompt();
    }

    private void counter(Frame frame, Area rows, ShipType type, int count) {
        Intent less = offer(type, Math.max(0, count - 1));
        Intent more = offer(type, Math.min(ShipSet.MAX_COUNT, count + 1));
        Area row = rows.row((rows.height() - 1) / 2);
        int nameWidth = 2
                + TerminalText.widest(
                        Stream.of(ShipType.values()).map(frame.texts()::name).toList());
        Ink ink = type == view().counting() ? Ink.ACCENT : count == 0 ? Ink.FAINT : Ink.PLAIN;
        String name = TerminalText.capitalise(frame.texts().name(type));
        frame.entry(
                new Control(Control.Kind.ENTRY, type, row.left(nameWidth), offer(type, count), less, more), name, ink);
        if (type == view().counting()) {
            frame.canvas().write(row, "►", ink);
        }
        new ShipArt(frame.canvas(), frame.style())
                .drawType(
                        rows.left(rows.width() - STEPPER_WIDTH - 1).after(nameWidth + 1),
                        type,
                        count > 0 ? ShipArt.Look.AFLOAT : ShipArt.Look.ABSENT);
        frame.stepper(row.lastColumns(STEPPER_WIDTH), String.valueOf(count), less, more);
    }

    /** On a counter, Enter takes the set as it stands. */
    @Override
    protected void bind(Keys keys, HitMap map) {
        keys.answer("continue", focus() instanceof ShipType ? Command.ENTER : null, Input.Key.ENTER);
    }

    private Intent offer(ShipType type, int count) {
        return new Intent.Offer(view().offered().with(view().offered().ships().with(type, count)));
    }
}
