package battleship.screen.page;

import battleship.flow.intent.Intent;
import battleship.flow.scene.View;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.screen.widget.Scroll;
import battleship.terminal.input.Input;
import battleship.text.HistoryText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each player's totals, head to head and against each level. */
final class StatisticsPage implements Page {
    private static final int MAX_WIDTH = 78;

    private final View.PlayerRecords view;
    private final Scroll scroll = new Scroll();

    StatisticsPage(View.PlayerRecords view) {
        this.view = view;
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("button.RECORDS");
    }

    @Override
    public String keys(Frame frame) {
        return rows(frame).size() > room(frame).height() ? "records" : "choose";
    }

    /** For the box's inside. */
    private static Area room(Frame frame) {
        Area body = frame.body().above(PromptAreas.USUAL_ROWS);
        return body.centre(MAX_WIDTH, body.height()).inset(2, 1);
    }

    private List<NewsLine> rows(Frame frame) {
        List<NewsLine> rows = new ArrayList<>();
        for (HistoryText.Section section :
                new HistoryText(frame.texts()).records(view, room(frame).width())) {
            rows.add(new NewsLine("", Ink.PLAIN));
            rows.add(new NewsLine(section.heading(), Ink.ACCENT));
            section.rows().forEach(row -> rows.add(new NewsLine(row, Ink.PLAIN)));
        }
        return rows.isEmpty()
                ? TextLayout.wrap(frame.texts().say("records.none"), room(frame).width()).stream()
                        .map(row -> new NewsLine(row, Ink.STRONG))
                        .toList()
                : rows.subList(1, rows.size());
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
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
        Scroll.drawBar(frame.canvas(), box.inset(0, 1).lastColumns(1), top, rows.size());
        return PromptAreas.under(box, body);
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Frame frame) {
        int step = Scroll.rowsOf(key, room(frame).height(), rows(frame).size());
        scrollBy(step, frame);
        return step == 0 ? Page.super.onKey(key, repeated, frame) : null;
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Frame frame) {
        scrollBy(Scroll.rowsOf(mouse), frame);
        return Page.super.onMouse(mouse, frame);
    }

    private void scrollBy(int step, Frame frame) {
        scroll.moveTo(scroll.top(room(frame).height(), rows(frame).size()) + step);
    }
}
