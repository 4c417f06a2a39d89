package battleship.screen.review;

import battleship.review.ShotReview;
import battleship.screen.art.Area;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.text.ReviewText;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;

/** The ratings of a salvo's shots, which scroll where they do not all fit. */
final class SalvoList {
    static final int ROWS = 3;

    private final List<ShotReview> ratings;
    private int first;

    SalvoList(List<ShotReview> ratings) {
        this.ratings = ratings;
    }

    /** Returns the shot that is now at the top. */
    ShotReview scroll(int shots) {
        first = Math.max(0, Math.min(ratings.size() - 1, first + shots));
        return ratings.get(first);
    }

    void draw(Frame frame, Area area) {
        Area text = area.after(2);
        List<NewsLine> rows = new ArrayList<>();
        int top = 0;
        for (int i = 0; i < ratings.size(); i++) {
            top = i == first ? rows.size() : top;
            Ink ink = Symbols.inkOf(ratings.get(i));
            String indent = "";
            for (String row :
                    TerminalText.wrap(new ReviewText(frame.texts()).rating(ratings.get(i)), text.width() - 1)) {
                rows.add(new NewsLine(indent + row, ink));
                indent = " ";
            }
        }
        top = Math.max(0, Math.min(top, rows.size() - area.height()));
        frame.scrolls(area, top, rows.size());
        for (int row = top; row < rows.size(); row++) {
            frame.canvas()
                    .write(
                            text.row(row - top),
                            rows.get(row).text(),
                            rows.get(row).ink());
        }
        frame.canvas().write(area.row(0), top > 0 ? "▲" : "", Ink.ACCENT);
        frame.canvas().write(area.lastRows(1), top + area.height() < rows.size() ? "▼" : "", Ink.ACCENT);
    }
}
