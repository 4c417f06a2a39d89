package battleship.screen.battle;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.Ocean;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.art.Area;
import battleship.screen.board.FleetStrip;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.ShipArt;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.ListWidget;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.OceanPage;
import battleship.terminal.Input;
import battleship.text.ReportText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a player's own ships beside a list of their damage. The arrows move in the list, and Enter goes back. */
public final class OwnFleetPage extends OceanPage<View.OwnFleet> {
    private static final int COLUMNS = 42;
    private static final int MIN_ROWS = 6;
    private static final int PLACE_WIDTH = "a10-e10".length();

    /** The columns of a row that its ship's name cannot use: the arrow, the place, the ship's cells and the gaps. */
    private static final int BESIDE_NAME = PLACE_WIDTH + ShipType.CARRIER.length() + 4;

    private final ListWidget list = withList(ListWidget.toChooseFrom());
    private final List<Ship> ships;

    /** The cursor starts on the most damaged ship that is still afloat. */
    public OwnFleetPage(Scene scene) {
        super(scene);
        Ocean ocean = view().ocean();

        this.ships = ocean.fleet().ships().stream()
                .sorted(Comparator.comparing(Ship::type))
                .toList();
        list.moveTo(ships.indexOf(Collections.max(
                ships, Comparator.comparingInt(ship -> ocean.damage(ship) < ship.length() ? ocean.damage(ship) : -1))));
    }

    @Override
    public String heading(Translations texts) {
        return texts.say(view().isSecret() ? "screen.secret" : "screen.damage");
    }

    @Override
    public Side player() {
        return boards().focus();
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Ship ship = ships.get(list.cursor());
        ReportText words = new ReportText(frame.texts());
        return List.of(new NewsLine(
                TerminalText.capitalise(frame.texts().name(ship.type())) + " "
                        + frame.texts().name(ship) + " · " + words.damage(view().ocean(), ship),
                Ink.STRONG));
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Size size = boards().rules().size();
        // Make room for whole names even if the cells get smaller, as long as the whole ocean still fits.
        int forWholeNames = Math.min(widestName(frame) + BESIDE_NAME + 1, OceanLayout.columnsBeside(body, size, 1));
        int columns = Math.max(forWholeNames, Math.min(COLUMNS, body.width() * 2 / 5 + 2));
        OceanLayout layout = OceanLayout.best(body, size, OceanLayout.Needs.ofOneOcean(columns, MIN_ROWS));
        Ship ship = ships.get(list.cursor());
        drawOne(frame, look().choosing(ship, false).watching(ship.origin()), layout.panel(player()));
        Area rows = layout.aside().below(layout.aside().height() > ships.size() ? 1 : 0);
        // The pictures shrink until the whole fleet is seen. A fleet that is still too long scrolls.
        int rowHeight = Math.max(1, Math.min(frame.style().hasPixels() ? 3 : 2, rows.height() / ships.size()));
        list.draw(frame, rows, ships.size(), rowHeight, (area, index) -> drawEntry(frame, area, index));
        return layout.prompt();
    }

    private int widestName(Frame frame) {
        return TerminalText.widest(
                ships.stream().map(ship -> frame.texts().name(ship.type())).toList());
    }

    private void drawEntry(Frame frame, Area rows, int index) {
        Ship ship = ships.get(index);
        Ocean ocean = view().ocean();
        boolean sunk = ocean.damage(ship) == ship.length();
        // In a narrow list, drop the space after the arrow before shortening a name.
        String space = rows.width() - BESIDE_NAME >= widestName(frame) ? " " : "";
        int nameWidth = Math.min(rows.width() - BESIDE_NAME + 1 - space.length(), widestName(frame));
        String name = TerminalText.pad(TerminalText.fit(frame.texts().name(ship.type()), nameWidth), nameWidth);
        String label = (index == list.cursor() ? "►" : " ") + space + name + " "
                + TerminalText.pad(frame.texts().name(ship), PLACE_WIDTH);
        Area rest = frame.canvas()
                .write(rows.top(1), label, index == list.cursor() ? frame.highlight() : sunk ? Ink.FAINT : Ink.PLAIN)
                .after(1);
        FleetStrip strip = new FleetStrip(frame, boards().focused());
        strip.drawShip(rest, strip.cellsOf(ship));
        String state = new ReportText(frame.texts()).damage(ocean, ship);
        Area after = rest.after(ShipType.CARRIER.length() + 1);
        if (TerminalText.width(state) <= after.width()) {
            frame.canvas().write(after, state, sunk ? Ink.LOST : ocean.damage(ship) > 0 ? Ink.HIT_TEXT : Ink.FAINT);
        }
        if (rows.height() > 1) {
            ShipArt.Look look = sunk ? ShipArt.Look.WRECK : ShipArt.Look.AFLOAT;
            new ShipArt(frame.canvas(), frame.style())
                    .drawType(
                            rows.below(1).after(2),
                            ship,
                            look,
                            cell -> ocean.view().mark(cell) == Mark.HIT);
        }
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        keys.answer("toBattle", Command.ENTER, Input.Key.ENTER).answer("toBattle", Command.BACK, Input.Key.ESCAPE);
        // The focus stays where it is, so that Enter always goes back.
        keys.run(Keys.UNLISTED, this::resetFocus, Input.Key.UP, Input.Key.DOWN, Input.Key.LEFT, Input.Key.RIGHT)
                .run(Keys.UNLISTED, this::resetFocus, Input.Key.TAB, Input.Key.BACK_TAB);
    }

    @Override
    protected @Nullable Intent onCell(Input.Mouse.Action action, Side owner, Coordinate cell) {
        if (action == Input.Mouse.Action.MOVE || action == Input.Mouse.Action.CLICK) {
            view().ocean().fleet().shipAt(cell).map(ships::indexOf).ifPresent(list::moveTo);
        }
        return null;
    }
}
