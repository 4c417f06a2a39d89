package battleship.screen.setup;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.game.Side;
import battleship.screen.art.BigText;
import battleship.screen.art.Seascape;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.input.InputLine;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The title, with the players' names and the settings that matter most at hand. */
public final class WelcomePage extends Page<View.Welcome> {
    private static final List<Setting<?>> AT_HAND = List.of(Setting.OPPONENT, Setting.RULES, Setting.LANGUAGE);
    private static final List<Setting<?>> AT_GUESTS_HAND = List.of(Setting.LANGUAGE);
    private static final int LABEL_WIDTH = 16;
    private static final int VALUE_WIDTH = 36;

    /** The greeting, the names and settings, the rules, and an unfinished game or the aids. */
    private static final int FORM_ROWS = 9;

    private final InputLine name = new InputLine();
    private boolean edited;

    public WelcomePage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return "";
    }

    @Override
    public String keys(Frame frame) {
        return focus() instanceof Side ? "name" : "adjust";
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        return List.of();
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
            BigText.draw(
                    frame.canvas(), picture.centre(picture.width(), lines.size()), lines, Ink.ACCENT, frame.style());
        }
        Area form = body.below(pictureRows)
                .centre(body.width(), FORM_ROWS + Footer.USUAL_ROWS)
                .top(FORM_ROWS);
        form(frame, form);
        return Footer.under(form, body);
    }

    private void form(Frame frame, Area form) {
        PromptText prompts = new PromptText(frame.texts());
        Settings settings = view().settings();
        Area rows = form.centre(LABEL_WIDTH + VALUE_WIDTH, FORM_ROWS).below(2);
        frame.canvas().centre(form, frame.texts().say("greeting"), Ink.STRONG);
        for (Side side : Side.values()) {
            nameField(frame, rows.row(side.ordinal()), side);
        }
        List<Setting<?>> atHand = view().guest() ? AT_GUESTS_HAND : AT_HAND;
        for (int i = 0; i < atHand.size(); i++) {
            Choice choice = new Choice.Option(atHand.get(i), settings);
            Area row = rows.row(2 + i);
            frame.entry(
                    new Control(
                            Control.Kind.ENTRY,
                            choice.subject(),
                            row,
                            choice.stepped(1),
                            choice.stepped(-1),
                            choice.stepped(1)),
                    TextLayout.capitalise(frame.texts().name(choice.subject())),
                    Ink.PLAIN);
            frame.stepper(
                    row.after(LABEL_WIDTH),
                    prompts.detail(choice),
                    new Intent.Cycle(atHand.get(i), -1),
                    new Intent.Cycle(atHand.get(i), 1));
        }
        // A guest must see all that they agree to, and has the rows for it.
        List<String> rules = view().guest()
                ? TextLayout.wrap(prompts.rules(settings), form.width() - 2)
                : List.of(prompts.rules(settings, form.width()));
        for (int i = 0; i < rules.size(); i++) {
            frame.canvas().centre(form.row((rules.size() > 1 ? 6 : 7) + i), rules.get(i), Ink.FAINT);
        }
        UnfinishedGame unfinished = view().unfinished();
        if (unfinished != null && settings.aidsInForce().isEmpty()) {
            frame.canvas().centre(form.row(8), prompts.unfinished(unfinished), Ink.GOOD);
        }
        frame.canvas().centre(form.row(8), prompts.aids(settings.aidsInForce()), Ink.ERROR);
    }

    private void nameField(Frame frame, Area row, Side side) {
        Seat seat = Seat.of(view().settings().players(), side);
        boolean ours = view().guest()
                ? side == Side.TWO
                : side == Side.ONE || view().settings().get(Setting.OPPONENT) == Opponent.HUMAN;
        String label = frame.texts().say("seat.human", side.number());
        Area value = row.after(LABEL_WIDTH);
        if (!ours) {
            frame.canvas().write(row.after(2), label, Ink.of(side));
            frame.canvas()
                    .centre(
                            value,
                            seat.player().isHuman()
                                    ? seat.player().name()
                                    : frame.texts().name(seat),
                            Ink.of(side));
            return;
        }
        frame.entry(new Control(Control.Kind.FIELD, side, row, null, null, null), label, Ink.of(side));
        Ink field = Ink.of(side).in(Palette.of(side), Palette.SLATE);
        frame.canvas().fill(value, " ", field);
        if (focus() == side) {
            frame.canvas()
                    .centre(
                            value,
                            (edited ? name.tail(VALUE_WIDTH - 2) : seat.player().name()) + "_",
                            field);
        } else if (seat.player().name().isEmpty()) {
            frame.canvas()
                    .centre(value, frame.texts().say("screen.noName"), Ink.FAINT.in(Palette.FAINT, Palette.SLATE));
        } else {
            frame.canvas().centre(value, seat.player().name(), field);
        }
    }

    /** Typing replaces the name, and Backspace corrects it. */
    @Override
    public @Nullable Intent onText(String text) {
        if (!(focus() instanceof Side)) {
            return super.onText(text);
        }
        edited = true;
        name.append(text);
        return null;
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        if (!(focus() instanceof Side side) || isTyping()) {
            return super.onKey(key, repeated, layout);
        }
        switch (key) {
            case ENTER ->
                focus(side == Side.ONE && layout.controls().named(Side.TWO).isPresent() ? Side.TWO : Command.YES);
            case UP, DOWN, TAB, BACK_TAB -> super.onKey(key, false, layout);
            case ESCAPE -> {
                edited = false;
                resetFocus();
            }
            default -> {
                name.append(edited ? "" : view().settings().get(Setting.NAMES).get(side));
                name.edit(key);
                edited = true;
                return null;
            }
        }
        return keepName(side);
    }

    /** A click anywhere ends the typing, and keeps the name. */
    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        Object before = focus();
        boolean click = mouse.action() == Input.Mouse.Action.CLICK;
        Control control = layout.controls().under(mouse).orElse(null);
        if (before instanceof Side && !click) {
            return null;
        }
        if (click && (before instanceof Side || (control != null && control.id() instanceof Side))) {
            focus(control != null && control.id() instanceof Side ? control.id() : Command.YES);
        }
        Intent pressed = super.onMouse(mouse, layout);
        Intent.Rename renamed = before instanceof Side side ? keepName(side) : null;
        if (renamed == null) {
            return pressed;
        }
        return pressed == null ? renamed : new Intent.RenameThen(renamed, pressed);
    }

    private Intent.@Nullable Rename keepName(Side side) {
        Intent.Rename rename = edited ? new Intent.Rename(side, name.text()) : null;
        edited = false;
        name.clear();
        return rename;
    }
}
