package battleship.screen.battle;

import battleship.flow.scene.MatchScore;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import battleship.screen.art.BigText;
import battleship.screen.art.Blast;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.input.Control;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.text.HabitText;
import battleship.text.HistoryText;
import battleship.text.MatchText;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The window that announces the winner, to whoever reads it, with fireworks unless that reader has lost. */
record WinnerWindow(View.Ending ending) {
    static final int FIREWORKS_MILLIS = 3000;

    /** What the highlight knows the window's own button by. */
    static final String CLOSE = "fleets";

    private static final int ROWS_AROUND_LINES = 5;
    private static final int ROCKETS = 14;
    private static final int ROCKET_MILLIS = 900;
    private static final int[] SPARKS = {Palette.YELLOW, Palette.SKY, Palette.LIGHT_RED, Palette.GREEN};

    Ink ink() {
        return ending.isDefeat() ? Ink.BAD_NEWS : Ink.bandOf(ending.winner());
    }

    /** What is said under the headline of a game. */
    List<NewsLine> summary(Translations texts) {
        ReportText reports = new ReportText(texts);
        List<NewsLine> lines = new ArrayList<>();
        lines.add(new NewsLine(reports.outcome(ending.boards(), ending.winner(), ending.resigned()), Ink.STRONG));
        for (Side side : Side.values()) {
            lines.add(new NewsLine(reports.accuracy(ending, side), Ink.of(side)));
        }
        lines.add(score(texts));
        lines.addAll(allTime(texts));
        lines.addAll(remark(texts));
        return lines;
    }

    private NewsLine score(Translations texts) {
        MatchScore match = ending.match();
        return match == null
                ? new NewsLine(
                        new ReportText(texts)
                                .score("score", ending.boards(), ending.boards().score()),
                        Ink.PLAIN)
                : new NewsLine(new MatchText(texts).wins(match, false), Ink.STRONG);
    }

    /** A match's whole sentence is too long for large letters. */
    private String headline(Translations texts) {
        return ending.endsMatch() && ending.boards().isHotSeat()
                ? texts.say("match.headline", ending.boards().seat(ending.winner()))
                : new ReportText(texts).banner(ending);
    }

    /** What is said under the headline of a match. In brief, its games share a line. */
    private List<NewsLine> matchSummary(Translations texts, boolean brief) {
        MatchText match = new MatchText(texts);
        List<NewsLine> lines = new ArrayList<>(List.of(score(texts)));
        if (brief) {
            lines.add(new NewsLine(match.winners(ending), Ink.PLAIN));
        } else {
            ending.matchGames().forEach(game -> lines.add(new NewsLine(match.result(ending, game), Ink.PLAIN)));
        }
        for (Side side : Side.values()) {
            lines.add(new NewsLine(match.bestMoments(ending, side), Ink.of(side)));
        }
        lines.addAll(brief ? List.of() : allTime(texts));
        lines.addAll(remark(texts));
        return lines;
    }

    /** A low window gets less, so that the button stays in sight. */
    private List<NewsLine> linesFor(Area room, Translations texts) {
        List<NewsLine> lines = wrap(ending.endsMatch() ? matchSummary(texts, false) : summary(texts), room);
        if (ending.match() == null || lines.size() + ROWS_AROUND_LINES < room.height()) {
            return lines;
        }
        if (ending.remark().isPresent()) {
            return wrap(
                    Stream.concat(Stream.of(score(texts)), remark(texts).stream())
                            .toList(),
                    room);
        }
        return wrap(
                ending.endsMatch() ? matchSummary(texts, true) : summary(texts).subList(1, 4), room);
    }

    private static List<NewsLine> wrap(List<NewsLine> lines, Area room) {
        return lines.stream()
                .flatMap(line -> TextLayout.wrap(line.text(), room.width() - 8).stream()
                        .map(text -> new NewsLine(text, line.ink())))
                .toList();
    }

    /** How the game stands among all the saved ones, if there is anything to say. */
    List<NewsLine> allTime(Translations texts) {
        HistoryText history = new HistoryText(texts);
        return Stream.concat(
                        history.allTimeScore(ending, "allTime").stream().map(score -> new NewsLine(score, Ink.PLAIN)),
                        history.personalBest(ending).stream().map(best -> new NewsLine(best, Ink.GOOD)))
                .toList();
    }

    List<NewsLine> remark(Translations texts) {
        return ending.remark().stream()
                .map(remark -> new NewsLine(new HabitText(texts).remark(remark), Ink.ACCENT))
                .toList();
    }

    void draw(Frame frame, Area room) {
        Canvas canvas = frame.canvas();
        canvas.dim(room);
        if (!ending.isDefeat() && frame.scene().settings().isOn(Setting.ANIMATION)) {
            fireworks(frame, room);
        }
        List<NewsLine> lines = linesFor(room, frame.texts());
        List<String> headline = BigText.lines(
                headline(frame.texts()), room.inset(3, 0).above(lines.size() + ROWS_AROUND_LINES), frame.style());
        int width = Math.max(
                        TextLayout.widest(headline),
                        TextLayout.widest(lines.stream().map(NewsLine::text).toList()))
                + 8;
        Area inside = canvas.box(
                room.centre(width, headline.size() + lines.size() + ROWS_AROUND_LINES),
                "",
                ending.isDefeat() ? Ink.HIT_TEXT : Ink.of(ending.winner()));
        BigText.draw(canvas, inside.top(headline.size()), headline, ink(), frame.style());
        for (int i = 0; i < lines.size(); i++) {
            canvas.centre(
                    inside.row(headline.size() + 1 + i),
                    lines.get(i).text(),
                    lines.get(i).ink());
        }
        String label = frame.texts().say("button.fleets");
        frame.button(
                new Control(
                        Control.Kind.BUTTON,
                        CLOSE,
                        inside.lastRows(1).centre(TextLayout.width(label) + 2, 1),
                        null,
                        null,
                        null),
                label);
    }

    private void fireworks(Frame frame, Area room) {
        for (int rocket = 0; rocket < ROCKETS; rocket++) {
            // They go up in turn on the left and on the right, where the window hides them least.
            double across = rocket % 2 * 0.66 + 0.04 + 0.26 * Blast.scatter(rocket, 0);
            Area at = new Area(
                    room.x() + (int) (across * room.width()),
                    room.y() + (int) (Blast.scatter(rocket, 1) * room.height()),
                    1,
                    1);
            double time =
                    (frame.elapsed() - (double) rocket * (FIREWORKS_MILLIS - ROCKET_MILLIS) / ROCKETS) / ROCKET_MILLIS;
            int colour = rocket % 3 == 0 ? Palette.of(ending.winner()) : SPARKS[rocket % SPARKS.length];
            new Blast(frame.canvas().clippedTo(room), frame.style(), at)
                    .firework(time, Math.max(8, room.height() / 2.5), colour);
        }
    }
}
