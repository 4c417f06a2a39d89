package battleship.screen.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page for choosing the ships. It shows the ready-made sets, a counter for each type, and a preview. */
public final class ShipsPage extends Page<View.Ships> {

    private static final int STEPPER_WIDTH = 9;
    private static final int COLUMNS = 30;
    private static final int LIST_ROWS = SetChoice.values().length + 1;

    /** The preview of each set that can be highlighted. They are kept, because finding a layout can be slow. */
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
        List<NewsLine> lines = new ArrayList<>();
        boolean fitAlreadyTold = scene().notices(Message.class).stream()
                .anyMatch(told -> told.key().startsWith("fit."));
        if (!fitAlreadyTold) {
            String verdict = frame.texts().name(Message.fit(shown, fit));
            lines.add(new NewsLine(verdict, fit == Fit.FITS ? Ink.GOOD : Ink.ERROR, NewsLine.Priority.URGENT));
        }
        if (view().counting() == null) {
            lines.add(new NewsLine(new PromptText(frame.texts()).sonarOffer(view().offered()), Ink.ACCENT));
        } else {
            lines.addAll(super.lines(frame));
        }
        return lines;
    }

    /** The rules to preview: those of the highlighted set, or else those that are offered. */
    private Rules shown() {
        return highlighted() instanceof SetChoice choice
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
        int rowsPerType = Math.min(frame.style().hasPixels() ? 2 : 1, (list.height() - LIST_ROWS) / types.length);
        ChoiceList.draw(frame, list, TerminalText.widest(ChoiceList.lines(frame, true)) + 2 <= list.width());
        for (ShipType type : types) {
            Area rows = list.below(LIST_ROWS + type.ordinal() * rowsPerType).top(rowsPerType);
            drawCounter(frame, rows, type, shown.ships().count(type));
        }
        return layout.prompt();
    }

    private void drawCounter(Frame frame, Area rows, ShipType type, int count) {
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
        Area picture = rows.left(rows.width() - STEPPER_WIDTH - 1).after(nameWidth + 1);
        ShipArt.Look look = count > 0 ? ShipArt.Look.AFLOAT : ShipArt.Look.ABSENT;
        new ShipArt(frame.canvas(), frame.style()).drawType(picture, type, look);
        frame.stepper(row.lastColumns(STEPPER_WIDTH), String.valueOf(count), less, more);
    }

    /** On a counter, Enter accepts the ships as they are. */
    @Override
    protected void bind(Keys keys, HitMap map) {
        keys.answer("continue", focus() instanceof ShipType ? Command.ENTER : null, Input.Key.ENTER);
    }

    private Intent offer(ShipType type, int count) {
        return new Intent.Offer(view().offered().with(view().offered().ships().with(type, count)));
    }
}
