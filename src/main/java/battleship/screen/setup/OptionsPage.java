package battleship.screen.setup;

import battleship.flow.Command;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.screen.art.Area;
import battleship.screen.board.StyleSample;
import battleship.screen.widget.ChoiceList;
import battleship.screen.widget.Footer;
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
import org.jspecify.annotations.Nullable;

/** The options menu, and the menu of values for one setting. */
public final class OptionsPage extends Page<View.Options> {
    private static final int LIST_WIDTH = 78;
    private static final int MIN_BOXES_WIDTH = 80;
    private static final int MAX_BOXES_WIDTH = 96;

    /**
     * The height of each column of boxes. The players and the rules are on the left, and the other groups on the right.
     */
    private static final int BOXES_HEIGHT = 14;

    public OptionsPage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.options");
    }

    /** A highlighted style is previewed on the whole page before it is chosen. */
    @Override
    public Settings settingsShown() {
        Setting<?> asked = view().asked();
        return asked != null && isStyle(asked) ? trying(asked) : super.settingsShown();
    }

    private <T> Settings trying(Setting<T> setting) {
        return setting.choices().stream()
                .filter(value -> value.equals(highlighted()))
                .findFirst()
                .map(value -> scene().settings().offering(setting, value))
                .orElse(scene().settings());
    }

    private static boolean isStyle(@Nullable Object subject) {
        return subject == Setting.COLOUR || subject == Setting.ART || subject == Setting.ASCII;
    }

    /** The setting whose values are listed, or else the highlighted entry. */
    private @Nullable Object subject() {
        return view().asked() == null ? highlighted() : view().asked();
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        Object subject = subject();
        return subject == null || scene().prompt().choices().isEmpty()
                ? super.lines(frame)
                : List.of(new NewsLine(new PromptText(frame.texts()).explanation(subject), Ink.PLAIN));
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Area room = body.above(Footer.USUAL_ROWS);
        List<PromptText.Entry> entries = ChoiceList.entries(frame);
        int rows = entries.size()
                + (int) entries.stream()
                        .filter(entry -> !entry.heading().isEmpty())
                        .count();
        boolean inBoxes = rows > BOXES_HEIGHT && room.width() >= MIN_BOXES_WIDTH && room.height() > BOXES_HEIGHT;
        // Rows for the sample of the style, if the boxes leave room for it. A style setting's own menu always has room
        // for the sample.
        int sampleRows = inBoxes && room.height() > BOXES_HEIGHT + StyleSample.HEIGHT ? StyleSample.HEIGHT : 0;
        Area page = inBoxes
                ? room.centre(MAX_BOXES_WIDTH, sampleRows + BOXES_HEIGHT + 1)
                : room.centre(LIST_WIDTH, Math.max(isStyle(view().asked()) ? StyleSample.HEIGHT : 1, rows) + 5);
        // The summary of the rules is left out if the list needs its row.
        int summaryRows = inBoxes || page.height() > rows + 2 ? 1 : 0;
        if (sampleRows > 0) {
            StyleSample.draw(frame, page.top(sampleRows).centre(StyleSample.WIDTH, sampleRows));
        }
        if (inBoxes) {
            drawBoxes(frame, page.below(sampleRows).above(summaryRows), entries);
        } else {
            drawList(frame, page.above(summaryRows), rows);
        }
        String summary = new PromptText(frame.texts()).rules(view().settings(), page.width());
        frame.canvas().centre(page.lastRows(summaryRows), summary, Ink.FAINT);
        return Footer.under(page, body);
    }

    /** Each group gets a box. The boxes on the left are wider, because the rules have the longest values. */
    private void drawBoxes(Frame frame, Area area, List<PromptText.Entry> entries) {
        List<List<PromptText.Entry>> groups = new ArrayList<>();
        for (PromptText.Entry entry : entries) {
            if (!entry.heading().isEmpty()) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(entry);
        }
        Area left = area.left(area.width() * 23 / 40);
        Area free = left;
        for (List<PromptText.Entry> group : groups) {
            free = free.height() > 0 ? free : area.after(left.width());
            Area inside =
                    frame.canvas().box(free.top(group.size() + 2), group.get(0).heading(), Ink.ACCENT);
            for (int i = 0; i < group.size(); i++) {
                ChoiceList.drawEntry(frame, inside.row(i), group.get(i), group, true);
            }
            free = free.below(group.size() + 2);
        }
    }

    private void drawList(Frame frame, Area area, int rows) {
        Setting<?> asked = view().asked();
        String title =
                asked == null ? "" : TerminalText.capitalise(frame.texts().name(asked));
        Area box = frame.canvas().box(area, title, Ink.ACCENT);
        Area inside = box.inset(1, box.height() >= rows + 2 ? 1 : 0);
        if (rows == 0 && asked != null) {
            frame.canvas().centre(inside, new PromptText(frame.texts()).value(asked, view().settings()), Ink.STRONG);
        }
        if (isStyle(asked) && inside.height() >= StyleSample.HEIGHT) {
            StyleSample.draw(frame, inside.lastColumns(StyleSample.WIDTH).lastRows(StyleSample.HEIGHT));
            inside = inside.left(inside.width() - StyleSample.WIDTH - 1);
        }
        ChoiceList.draw(frame, inside, true);
    }

    /** Enter on the value in force only leaves the menu. Choosing the same rules again would reset the ocean and the fleet. */
    @Override
    protected void bind(Keys keys, HitMap map) {
        if (scene().question() == Question.OPTION_VALUE && focus().equals(defaultFocus())) {
            keys.answer("choose", Command.ENTER, Input.Key.ENTER);
        }
    }
}
