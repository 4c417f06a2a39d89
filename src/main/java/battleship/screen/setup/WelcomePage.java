package battleship.screen.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.BigText;
import battleship.screen.art.Canvas;
import battleship.screen.art.Seascape;
import battleship.screen.widget.Control;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.InputLine;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first page: the title, the players' names and the most used settings. */
public final class WelcomePage extends Page<View.Welcome> {
    private static final List<Setting<?>> HOST_SETTINGS =
            List.of(Setting.OPPONENT, Setting.RULES, Setting.MATCH, Setting.LANGUAGE);
    private static final List<Setting<?>> GUEST_SETTINGS = List.of(Setting.LANGUAGE);
    private static final int LABEL_WIDTH = 16;
    private static final int VALUE_WIDTH = 36;

    /** The height of the form: the greeting, an unfinished game or the aids, the names and settings, and the rules. */
    private static final int FORM_ROWS = 9;

    private final InputLine name = new InputLine();

    /** The player whose name is being edited and is not saved yet, or null. */
    private @Nullable Side edited;

    public WelcomePage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return "";
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        String about = new PromptText(frame.texts()).aboutOpponent(view().settings());
        return view().guest() ? List.of() : List.of(NewsLine.advice(about));
    }

    @Override
    public Area draw(Frame frame, Area body) {
        int spare = body.height() - FORM_ROWS - Footer.USUAL_ROWS;
        int pictureRows = spare >= 2 * Seascape.MIN_ROWS + 1 ? Math.min(spare - 1, 24) : Math.min(spare, 14);
        Area picture = body.top(pictureRows);
        String title = frame.texts().say("title");
        if (frame.style().hasPixels() && pictureRows >= Seascape.MIN_ROWS) {
            Seascape.draw(frame.canvas(), picture, title);
        } else {
            List<String> lines = BigText.lines(title, picture, frame.style());
            Area middle = picture.centre(picture.width(), lines.size());
            BigText.draw(frame.canvas(), middle, lines, Ink.ACCENT, frame.style());
        }
        Area form = body.below(pictureRows)
                .centre(body.width(), FORM_ROWS + Footer.USUAL_ROWS)
                .top(FORM_ROWS);
        drawForm(frame, form);
        return Footer.under(form, body);
    }

    private void drawForm(Frame frame, Area form) {
        PromptText prompts = new PromptText(frame.texts());
        Settings settings = view().settings();
        Area rows = form.centre(LABEL_WIDTH + VALUE_WIDTH, FORM_ROWS).below(2);
        frame.canvas().centre(form, frame.texts().say("greeting"), Ink.STRONG);
        for (Side side : Side.values()) {
            drawNameField(frame, rows.row(side.ordinal()), side);
        }
        List<Setting<?>> listed = view().guest() ? GUEST_SETTINGS : HOST_SETTINGS;
        for (int i = 0; i < listed.size(); i++) {
            Setting<?> setting = listed.get(i);
            Intent less = new Intent.Cycle(setting, -1);
            Intent more = new Intent.Cycle(setting, 1);
            Area row = rows.row(2 + i);
            frame.entry(
                    new Control(Control.Kind.ENTRY, setting, row, more, less, more),
                    TerminalText.capitalise(frame.texts().name(setting)),
                    Ink.PLAIN);
            frame.stepper(row.after(LABEL_WIDTH), prompts.value(setting, settings), less, more);
        }
        // A guest must see all the rules that they agree to, so the text is wrapped instead of cut. The guest's form
        // has fewer fields, which leaves room for that.
        List<String> rules = view().guest()
                ? TerminalText.wrap(prompts.rules(settings), form.width() - 2)
                : List.of(prompts.rules(settings, form.width()));
        frame.centre(form.lastRows(rules.size()), rules, Ink.FAINT);
        UnfinishedGame unfinished = view().unfinished();
        if (unfinished != null && settings.aidsInForce().isEmpty()) {
            frame.canvas().centre(form.row(1), prompts.unfinished(unfinished), Ink.GOOD);
        }
        frame.canvas().centre(form.row(1), prompts.aids(settings.aidsInForce()), Ink.ERROR);
    }

    private void drawNameField(Frame frame, Area row, Side side) {
        Seat seat = Seat.of(view().settings().players(), side);
        boolean editable = view().guest()
                ? side == Side.TWO
                : side == Side.ONE || view().settings().get(Setting.OPPONENT) == Opponent.HUMAN;
        String label = frame.texts().say("seat.human", side.number());
        Area value = row.after(LABEL_WIDTH);
        String saved = seat.player().name();
        Canvas canvas = frame.canvas();
        if (!editable) {
            canvas.write(row.after(2), label, Ink.of(side));
            canvas.centre(value, seat.player().isHuman() ? saved : frame.texts().name(seat), Ink.of(side));
            return;
        }
        frame.entry(new Control(Control.Kind.FIELD, side, row, null), label, Ink.of(side));
        Ink field = Ink.of(side).in(Palette.of(side), Palette.SLATE);
        canvas.fill(value, " ", field);
        if (focus() == side) {
            canvas.centre(value, (edited != null ? name.tail(VALUE_WIDTH - 2) : saved) + "_", field);
        } else if (saved.isEmpty()) {
            canvas.centre(value, frame.texts().say("screen.noName"), Ink.FAINT.in(Palette.FAINT, Palette.SLATE));
        } else {
            canvas.centre(value, saved, field);
        }
    }

    /** Typing replaces the name, and Backspace corrects it. */
    @Override
    protected void bind(Keys keys, HitMap map) {
        if (focus() instanceof Side side) {
            Object next = side == Side.ONE && map.controls().named(Side.TWO).isPresent() ? Side.TWO : Command.YES;
            Keys.Action correct = press -> correctName(side, press.input());
            keys.on(Keys.UNLISTED, correct, Input.Key.BACKSPACE, Input.Key.ERASE_WORD, Input.Key.ERASE_LINE)
                    .on(Keys.UNLISTED, correct, Input.Key.LEFT, Input.Key.RIGHT)
                    .typeInto("typeName", name)
                    .run("keepName", () -> focus(next), Input.Key.ENTER)
                    .run("dropName", this::dropName, Input.Key.ESCAPE);
        }
    }

    private @Nullable Intent correctName(Side side, Input key) {
        name.edit(new Input.Text(
                edited != null ? "" : view().settings().get(Setting.NAMES).get(side)));
        name.edit(key);
        edited = side;
        return null;
    }

    private void dropName() {
        edited = null;
        name.clear();
        resetFocus();
    }

    /** A click on a name starts the typing, and a click anywhere else ends it. */
    @Override
    protected @Nullable Intent onMouse(Input.Mouse mouse, HitMap map) {
        Object under = map.controls().under(mouse).map(Control::id).orElse(null);
        if (mouse.action() == Input.Mouse.Action.CLICK && (under instanceof Side || focus() instanceof Side)) {
            focus(under instanceof Side ? under : Command.YES);
        }
        return focus() instanceof Side ? null : super.onMouse(mouse, map);
    }

    /** A name is saved as soon as the focus leaves its field. */
    @Override
    protected @Nullable Intent afterInput(@Nullable Intent intent) {
        if (edited == null && !name.isEmpty() && focus() instanceof Side side) {
            edited = side;
        }
        if (edited == null || focus() == edited) {
            return intent;
        }
        Intent.Rename rename = new Intent.Rename(edited, name.text());
        edited = null;
        name.clear();
        return intent == null ? rename : new Intent.RenameThen(rename, intent);
    }
}
