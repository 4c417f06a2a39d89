package battleship.screen.setup;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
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

    @Override
    public String keys(Frame frame) {
        return view().asked() == null ? "adjust" : "choose";
    }

    /** The highlighted setting is explained. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        List<Choice> choices = scene().prompt().choices();
        if (choices.isEmpty()) {
            return super.lines(frame);
        }
        Object subject = view().asked() == null && focus() instanceof Intent.Numeral entry
                ? choices.get(entry.value() - 1).subject()
                : view().asked();
        return subject instanceof Setting<?> setting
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
        Area page = body.above(Footer.USUAL_ROWS).centre(WIDTH, Math.max(1, entries) + 5);
        String title = asked == null
                ? heading(frame.texts())
                : TextLayout.capitalise(frame.texts().name(asked));
        Area box = frame.canvas().box(page.above(1), title, Ink.ACCENT);
        Area inside = box.inset(1, box.height() >= entries + 2 ? 1 : 0);
        if (entries == 0 && asked != null) {
            frame.canvas().centre(inside, prompts.value(asked, view().settings()), Ink.STRONG);
        }
        ChoiceList.draw(frame, inside, true);
        frame.canvas().centre(page.lastRows(1), prompts.rules(view().settings(), page.width()), Ink.FAINT);
        return Footer.under(page, body);
    }
}
