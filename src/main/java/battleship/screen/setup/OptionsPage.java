package battleship.screen.setup;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.screen.board.StyleSample;
import battleship.screen.canvas.Area;
import battleship.screen.page.Page;
import battleship.screen.widget.ChoiceList;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options menu, and each setting's own question. */
public final class OptionsPage extends Page<View.Options> {
    private static final int WIDTH = 78;

    public OptionsPage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.options");
    }

    /** A highlighted value is tried on the whole page before it is chosen. */
    @Override
    public Settings settingsShown() {
        Setting<?> asked = view().asked();
        return asked != null && isStyle(asked) && focus() instanceof Intent.Numeral entry
                ? trying(asked, entry.value() - 1)
                : super.settingsShown();
    }

    private <T> Settings trying(Setting<T> setting, int choice) {
        return scene().settings().offering(setting, setting.choices().get(choice));
    }

    private static boolean isStyle(@Nullable Object subject) {
        return subject == Setting.COLOUR || subject == Setting.ART || subject == Setting.ASCII;
    }

    private @Nullable Object subject() {
        return view().asked() == null && focus() instanceof Intent.Numeral entry
                ? scene().prompt().choices().get(entry.value() - 1).subject()
                : view().asked();
    }

    /** The highlighted setting is explained. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        if (scene().prompt().choices().isEmpty()) {
            return super.lines(frame);
        }
        return subject() instanceof Setting<?> setting
                ? frame
                        .texts()
                        .sayIfWorded("explain." + setting.key())
                        .map(text -> new NewsLine(text, Ink.PLAIN))
                        .stream()
                        .toList()
                : List.of();
    }

    @Override
    public Area draw(Frame frame, Area body) {
        PromptText prompts = new PromptText(frame.texts());
        Setting<?> asked = view().asked();
        int entries = scene().prompt().choices().size();
        boolean sampled = isStyle(subject());
        Area page =
                body.above(Footer.USUAL_ROWS).centre(WIDTH, Math.max(sampled ? StyleSample.HEIGHT : 1, entries) + 5);
        // The summary of the rules gives its row to a list that would scroll.
        int summaryRows = page.height() > entries + 2 ? 1 : 0;
        String title = asked == null
                ? heading(frame.texts())
                : TextLayout.capitalise(frame.texts().name(asked));
        Area box = frame.canvas().box(page.above(summaryRows), title, Ink.ACCENT);
        Area inside = box.inset(1, box.height() >= entries + 2 ? 1 : 0);
        if (entries == 0 && asked != null) {
            frame.canvas().centre(inside, prompts.value(asked, view().settings()), Ink.STRONG);
        }
        if (sampled && inside.height() >= StyleSample.HEIGHT) {
            StyleSample.draw(frame, inside.lastColumns(StyleSample.WIDTH).lastRows(StyleSample.HEIGHT));
            inside = inside.left(inside.width() - StyleSample.WIDTH - 1);
        }
        ChoiceList.draw(frame, inside, true);
        frame.canvas().centre(page.lastRows(summaryRows), prompts.rules(view().settings(), page.width()), Ink.FAINT);
        return Footer.under(page, body);
    }
}
