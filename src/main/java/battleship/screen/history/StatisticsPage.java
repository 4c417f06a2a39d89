package battleship.screen.history;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.page.Page;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.ListWidget;
import battleship.screen.widget.NewsLine;
import battleship.text.HistoryText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each player's totals, head to head and against each level; or one player's own page. */
public final class StatisticsPage extends Page<View.PlayerRecords> {
    private static final int MAX_WIDTH = 78;

    private final ListWidget list = withList(ListWidget.toRead());

    public StatisticsPage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say(view().profile() == null ? "button.RECORDS" : "profile.title");
    }

    @Override
    protected void onScene(View.@Nullable PlayerRecords before) {
        if (before != null && before.number() != view().number()) {
            list.moveTo(0);
        }
    }

    /** For the box's inside. */
    private static Area room(Frame frame) {
        Area body = frame.body().above(Footer.USUAL_ROWS);
        return body.centre(MAX_WIDTH, body.height()).inset(2, 1);
    }

    private List<NewsLine> rows(Frame frame) {
        List<NewsLine> rows = new ArrayList<>();
        for (HistoryText.Section section :
                new HistoryText(frame.texts()).records(view(), room(frame).width())) {
            rows.add(new NewsLine("", Ink.PLAIN));
            rows.add(new NewsLine(section.heading(), Ink.ACCENT));
            section.chart().forEach(row -> rows.add(new NewsLine(row, Ink.GOOD)));
            section.rows().forEach(row -> rows.add(new NewsLine(row, Ink.PLAIN)));
        }
        return rows.isEmpty()
                ? TextLayout.wrap(frame.texts().say("records.none"), room(frame).width()).stream()
                        .map(row -> new NewsLine(row, Ink.STRONG))
                        .toList()
                : rows.subList(1, rows.size());
    }

    @Override
    public Area draw(Frame frame, Area body) {
        List<NewsLine> rows = rows(frame);
        Area inside = room(frame)
                .centre(TextLayout.widest(rows.stream().map(NewsLine::text).toList()), rows.size());
        Area box = inside.inset(-2, -1);
        frame.canvas().box(box, heading(frame.texts()), Ink.ACCENT);
        list.draw(frame, box.inset(0, 1).after(2), rows.size(), 1, (row, index) -> {
            frame.canvas().write(row, rows.get(index).text(), rows.get(index).ink());
            if (view().profile() == null
                    && index >= 1
                    && index <= view().totals().size()) {
                frame.controls().add(new Control(Control.Kind.ENTRY, null, row, new Intent.Numeral(index), null, null));
            }
        });
        return Footer.under(box, body);
    }
}
