package battleship.screen.history;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Scroll;
import battleship.terminal.input.Input;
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

    private final Scroll scroll = new Scroll();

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
            scroll.moveTo(0);
        }
    }

    @Override
    public String keys(Frame frame) {
        return frame.layout().list().hidden() > 0 ? "records" : "choose";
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
        int top = scroll.top(inside.height(), rows.size());
        for (int i = 0; i < inside.height(); i++) {
            frame.canvas()
                    .write(
                            inside.row(i),
                            rows.get(top + i).text(),
                            rows.get(top + i).ink());
        }
        frame.scrolls(inside, top, rows.size());
        for (int player = 1;
                view().profile() == null && player <= view().totals().size();
                player++) {
            Area row = player < top ? Area.NONE : inside.row(player - top);
            frame.controls().add(new Control(Control.Kind.ENTRY, null, row, new Intent.Numeral(player), null, null));
        }
        Scroll.drawBar(frame.canvas(), box.inset(0, 1).lastColumns(1), top, rows.size());
        return Footer.under(box, body);
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        int step = layout.list().rowsOf(key);
        scroll.moveTo(layout.list().top() + step);
        return step == 0 ? super.onKey(key, repeated, layout) : null;
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        scroll.moveTo(layout.list().top() + Scroll.rowsOf(mouse));
        return super.onMouse(mouse, layout);
    }
}
