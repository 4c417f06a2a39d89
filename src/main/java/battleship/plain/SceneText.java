package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.review.PlayerReview;
import battleship.review.ShotReview;
import battleship.review.Summary;
import battleship.text.CoachText;
import battleship.text.HabitText;
import battleship.text.HistoryText;
import battleship.text.MatchText;
import battleship.text.PromptText;
import battleship.text.ReportText;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the lines above a scene's question. Here is what reads the same for the eye and for a screen reader. */
abstract sealed class SceneText implements View.Visitor<TextPage> permits DrawnScene, SpokenScene {
    private static final int RACE_STEPS = 8;

    final TextPage page;
    final Translations texts;
    final Scene scene;

    /** The scene printed last. */
    final @Nullable Scene before;

    SceneText(TextPage page, Scene scene, @Nullable Scene before) {
        this.page = page;
        this.texts = page.texts;
        this.scene = scene;
        this.before = before;
    }

    /**
     * @param asking whether the question follows, and so the ways to answer it
     * @param warning what to say first; often empty
     */
    abstract List<String> write(boolean asking, String warning);

    /** The whole invitation is told when it is new, and again with a report such as the help. */
    boolean tellsWholeInvitation() {
        return before == null || before.invitation() == null || scene.report() != null;
    }

    /** What may be typed, and what Enter does. */
    void explainAnswers() {
        boolean returning =
                scene.question() == Question.WELCOME && scene.settings().isReturning();
        page.say(returning ? texts.say("how.returning") : new PromptText(texts).advice(scene.prompt()), Ink.FAINT);
    }

    /** An entry is explained when it is opened, since the whole menu has no room for that. */
    @Override
    public TextPage options(View.Options view) {
        Setting<?> asked = view.asked();
        return page.say(
                asked == null ? "" : texts.sayIfWorded("explain." + asked.key()).orElse(""), Ink.PLAIN);
    }

    @Override
    public TextPage oceanSize(View.OceanSize view) {
        return page;
    }

    @Override
    public TextPage ships(View.Ships view) {
        return page.say(view.counting() == null ? new PromptText(texts).sonarOffer(view.offered()) : "", Ink.STRONG);
    }

    @Override
    public TextPage curtain(View.Curtain view) {
        return page;
    }

    /** The table has a row for each setting, with its name and value, and then a nameless one for the rules. */
    TextPage greet(View.Welcome welcome, Function<List<List<String>>, List<String>> table) {
        PromptText prompts = new PromptText(texts);
        Settings settings = welcome.settings();
        page.say(texts.say("title"), Ink.ACCENT);
        page.say(texts.say("greeting"), Ink.STRONG);
        List<List<String>> rows = new ArrayList<>();
        List<Setting<?>> shown = List.of(Setting.OPPONENT, Setting.NAMES, Setting.LANGUAGE, Setting.RULES);
        for (Setting<?> option : welcome.guest() ? shown.subList(1, shown.size()) : shown) {
            rows.add(List.of(TextLayout.capitalise(texts.name(option)), prompts.value(option, settings)));
        }
        rows.add(List.of("", prompts.rules(settings)));
        page.sayAll(table.apply(rows));
        page.say(prompts.aids(settings.aidsInForce()), Ink.ERROR);
        UnfinishedGame unfinished = welcome.unfinished();
        if (unfinished != null) {
            page.say(
                    prompts.unfinished(unfinished) + " "
                            + texts.say(
                                    unfinished.match().isOn() ? "unfinished.match.how" : "unfinished.how",
                                    Command.RESUME),
                    Ink.GOOD);
        }
        return page;
    }

    /** The heading of a page of saved games, the games as they are given, and the files that cannot be read. */
    TextPage listGames(View.SavedGames view, Runnable games) {
        if (view.numbersOnPage().isEmpty()) {
            page.say(texts.say("games.none"), Ink.STRONG);
        } else {
            String key = view.pages() > 1 ? "games.page" : "games.count";
            page.say(texts.say(key, view.list().games().size(), view.page(), view.pages()), Ink.ACCENT);
            games.run();
        }
        if (view.page() == 1) {
            view.list().unreadable().forEach(bad -> page.say(new HistoryText(texts).unreadable(bad), Ink.ERROR));
        }
        return page;
    }

    TextPage announceWinner(View.Ending ending, boolean spoken) {
        Boards boards = ending.boards();
        ReportText reports = new ReportText(texts);
        page.say(
                reports.banner(ending),
                boards.isHotSeat() ? Ink.of(ending.winner()) : ending.isDefeat() ? Ink.HIT_TEXT : Ink.GOOD);
        page.say(reports.outcome(boards, ending.winner(), ending.resigned()), Ink.PLAIN);
        for (Side side : Side.values()) {
            page.sayOf(boards.seat(side), reports.accuracy(ending, side), Ink.PLAIN);
        }
        page.say(new PromptText(texts).aids(boards.aids()), Ink.ERROR);
        MatchText match = new MatchText(texts);
        page.say(
                boards.match() == null
                        ? reports.score(spoken ? "speech.score" : "score", boards, boards.score())
                        : match.standing(boards.match(), spoken),
                Ink.STRONG);
        if (ending.endsMatch()) {
            ending.matchGames().forEach(game -> page.say(match.result(ending, game), Ink.PLAIN));
            for (Side side : Side.values()) {
                page.sayOf(boards.seat(side), match.bestMoments(ending, side), Ink.PLAIN);
            }
        }
        page.say(
                new HistoryText(texts)
                        .allTimeScore(ending, spoken ? "allTime.spoken" : "allTime")
                        .orElse(""),
                Ink.PLAIN);
        page.say(ending.remark().map(new HabitText(texts)::remark).orElse(""), Ink.ACCENT);
        return page.say(new HistoryText(texts).personalBest(ending).orElse(""), Ink.GOOD);
    }

    /** @param listing whether each player's shots to look at again are listed */
    void advise(View.Advice view, boolean listing) {
        CoachText coach = new CoachText(texts);
        page.say(coach.verdict(view.verdict(), view.boards()), Ink.STRONG);
        for (PlayerReview player : view.players()) {
            Summary summary = player.summary();
            page.say(texts.say("coach.title", view.boards().seat(player.side())), Ink.of(player.side()));
            page.say(coach.result(player, view.verdict()), Ink.STRONG);
            page.say((coach.flaw(summary) + " " + coach.tip(summary)).strip(), Ink.PLAIN);
            page.say(coach.best(summary), Ink.GOOD);
            List<ShotReview> shots = listing ? summary.toLookAt() : List.of();
            if (!shots.isEmpty()) {
                page.say(
                        shots.stream()
                                .filter(shot -> shot.mistake().isPresent())
                                .findFirst()
                                .map(mistake -> texts.say("coach.list.typed", Command.MISTAKE, mistake.volley() + 1))
                                .orElseGet(() -> texts.say("coach.list")),
                        Ink.PLAIN);
            }
            shots.forEach(shot -> page.say("  " + coach.entry(shot), Ink.PLAIN));
            page.gap();
        }
    }

    /** The move and its rating, with no oceans between them. */
    @Override
    public TextPage replay(View.Replay view) {
        return describeMove(view, () -> {});
    }

    TextPage describeMove(View.Replay view, Runnable oceans) {
        ReviewText commentary = new ReviewText(texts);
        page.say(commentary.heading(view), Ink.ACCENT);
        oceans.run();
        if (view.ratings().isEmpty()) {
            page.say(commentary.shots(view), Ink.PLAIN);
            page.say(view.move() == 1 ? texts.say("replay.unrated") : "", Ink.FAINT);
        }
        view.ratings().forEach(rating -> page.say(commentary.rating(rating), Symbols.inkOf(rating)));
        return page;
    }

    TextPage describeMistake(View.Mistake view, Runnable oceans) {
        CoachText coach = new CoachText(texts);
        String reply = coach.reply(view);
        page.say(coach.heading(view), Ink.of(view.mistake().shooter()));
        oceans.run();
        page.say(coach.lengthsAfloat(view), Ink.PLAIN);
        page.say(
                (coach.mistake(view) + " " + coach.restOfSalvo(view)).strip(),
                reply.isEmpty() ? Ink.STRONG : Ink.PLAIN);
        return page.say(reply, Symbols.inkOfReply(view));
    }

    /** The race is a table under those headings, if any, whose cells each give a side's hits so far. */
    TextPage sumUp(View.ReviewSummary summary, List<List<String>> headings, BiFunction<Side, Integer, String> cell) {
        ReviewText commentary = new ReviewText(texts);
        page.say(texts.say("review.title"), Ink.ACCENT);
        page.say(new ReportText(texts).outcome(summary.boards(), summary.winner(), summary.resigned()), Ink.PLAIN);
        page.say(commentary.verdict(summary), Ink.STRONG);
        for (Side side : Side.values()) {
            page.gap();
            page.say(texts.name(summary.boards().seat(side)), Ink.of(side));
            Stream.concat(commentary.shooting(summary, side).stream(), commentary.hiding(summary, side).stream())
                    .forEach(line -> page.say("  " + line, Ink.PLAIN));
        }
        page.gap();
        int steps = Math.min(RACE_STEPS, summary.mostShots());
        List<List<String>> race = new ArrayList<>(headings);
        for (int step = 1; step <= steps; step++) {
            int shot = summary.mostShots() * step / steps;
            race.add(List.of(
                    texts.count(shot, "shots"),
                    cell.apply(Side.ONE, summary.hitsAfter(Side.ONE, shot)),
                    cell.apply(Side.TWO, summary.hitsAfter(Side.TWO, shot))));
        }
        if (steps > 0) {
            page.say(texts.say("review.race"), Ink.STRONG);
            page.sayAll(TextLayout.table(race));
        }
        return page.say(commentary.footnote(summary), Ink.FAINT);
    }
}
