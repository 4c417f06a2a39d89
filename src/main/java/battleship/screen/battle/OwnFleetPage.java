package battleship.screen.battle;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Mark;
import battleship.game.Ocean;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.FleetStrip;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.ShipArt;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Scroll;
import battleship.terminal.input.Input;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A player's own ships, beside a list of their damage. The arrows go through the list, so Enter always leads back. */
public final class OwnFleetPage extends Page<View.OwnFleet> {
    private static final int COLUMNS = 42;
    private static final int MIN_ROWS = 6;
    private static final int PLACE_WIDTH = "a10-e10".length();

    private final Viewport viewport;
    private final Scroll scroll = new Scroll();
    private final List<Ship> ships;
    private int chosen;

    /** It opens on the ship that is in most danger. */
    public OwnFleetPage(Scene scene) {
        super(scene);
        Ocean ocean = view().ocean();
        this.viewport = new Viewport(view().boards().rules().size());
        this.ships = ocean.fleet().ships().stream()
                .sorted(Comparator.comparing(Ship::type))
                .toList();
        choose(ships.indexOf(Collections.max(
                ships, Comparator.comparingInt(ship -> ocean.damage(ship) < ship.length() ? ocean.damage(ship) : -1))));
    }

    private void choose(int index) {
        chosen = Math.max(0, Math.min(ships.size() - 1, index));
        viewport.moveTo(ships.get(chosen).origin());
    }

    @Override
    public void onLayout(Layout layout) {
        layout.grids().forEach(viewport::startFrom);
        scroll.moveTo(layout.list().top());
    }

    @Override
    public String heading(Translations texts) {
        return texts.say(view().isSecret() ? "screen.secret" : "screen.damage");
    }

    @Override
    public Side player() {
        return view().boards().focus();
    }

    @Override
    public String keys(Frame frame) {
        return "ownFleet";
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Ship ship = ships.get(chosen);
        ReportText words = new ReportText(frame.texts());
        return List.of(new NewsLine(
                TextLayout.capitalise(frame.texts().name(ship.type())) + " "
                        + frame.texts().name(ship) + " · " + words.damage(view().ocean(), ship),
                Ink.STRONG));
    }

    @Override
    public Area draw(Frame frame, Area body) {
        OceanLayout layout = OceanLayout.best(
                body,
                view().boards().rules().size(),
                OceanLayout.Needs.ofOneOcean(Math.min(COLUMNS, body.width() * 2 / 5 + 2), MIN_ROWS));
        BoardLook look = BoardLook.of(view().boards().focused(), viewport, true).choosing(ships.get(chosen), false);
        BoardPanel panel = new BoardPanel(frame, look, layout.panel(player()));
        panel.heading(view().boards());
        panel.draw();
        Area list = layout.aside().below(layout.aside().height() > ships.size() ? 1 : 0);
        // Pictures as large as let the whole fleet be seen; a fleet too long for that scrolls, a row a ship.
        int pitch = Math.max(1, Math.min(frame.style().hasPixels() ? 3 : 2, list.height() / ships.size()));
        int visible = list.height() / pitch;
        int top = scroll.topShowing(chosen, visible, ships.size());
        for (int index = top; index < Math.min(ships.size(), top + visible); index++) {
            entry(
                    frame,
                    list.left(list.width() - 1).below((index - top) * pitch).top(pitch),
                    index);
        }
        frame.scrolls(list.top(visible), top, ships.size());
        Scroll.drawBar(frame.canvas(), list.top(visible).lastColumns(1), top, ships.size());
        return layout.prompt();
    }

    private void entry(Frame frame, Area rows, int index) {
        Ship ship = ships.get(index);
        Ocean ocean = view().ocean();
        boolean sunk = ocean.damage(ship) == ship.length();
        int nameWidth = Math.min(
                rows.width() - PLACE_WIDTH - ShipType.CARRIER.length() - 4,
                TextLayout.widest(ocean.fleet().rules().ships().types().stream()
                        .map(frame.texts()::name)
                        .toList()));
        String name = TextLayout.pad(TextLayout.fit(frame.texts().name(ship.type()), nameWidth), nameWidth);
        String label = (index == chosen ? "► " : "  ") + name + " "
                + TextLayout.pad(frame.texts().name(ship), PLACE_WIDTH);
        Area rest = frame.canvas()
                .write(rows.top(1), label, index == chosen ? frame.highlight() : sunk ? Ink.FAINT : Ink.PLAIN)
                .after(1);
        FleetStrip strip = new FleetStrip(frame, view().boards().focused());
        strip.drawShip(rest, strip.cellsOf(ship));
        String state = new ReportText(frame.texts()).damage(ocean, ship);
        Area after = rest.after(ShipType.CARRIER.length() + 1);
        frame.canvas()
                .write(
                        after,
                        TextLayout.width(state) <= after.width() ? state : "",
                        sunk ? Ink.LOST : ocean.damage(ship) > 0 ? Ink.HIT_TEXT : Ink.FAINT);
        if (rows.height() > 1) {
            new ShipArt(frame.canvas(), frame.style())
                    .drawType(
                            rows.below(1).after(2),
                            ship,
                            sunk ? ShipArt.Look.WRECK : ShipArt.Look.AFLOAT,
                            cell -> ocean.view().mark(cell) == Mark.HIT);
        }
        frame.controls().add(new Control(Control.Kind.ENTRY, ship, rows, null, null, null));
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        choose(chosen + layout.list().rowsOf(key));
        if (key == Input.Key.ESCAPE && !isTyping()) {
            return Command.BACK;
        }
        boolean moves = layout.list().rowsOf(key) != 0
                || EnumSet.of(Input.Key.LEFT, Input.Key.RIGHT, Input.Key.TAB, Input.Key.BACK_TAB)
                        .contains(key);
        return moves ? null : super.onKey(key, repeated, layout);
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        Object under = layout.controls().under(mouse).map(Control::id).orElse(null);
        Optional<Ship> pointed = under instanceof Ship ship
                ? Optional.of(ship)
                : layout.grids().get(0).cellUnder(mouse).flatMap(view().ocean().fleet()::shipAt);
        if (Scroll.notches(mouse) != 0) {
            choose(chosen + Scroll.notches(mouse));
        } else if (pointed.isPresent()) {
            choose(ships.indexOf(pointed.get()));
        } else {
            return super.onMouse(mouse, layout);
        }
        return null;
    }
}
