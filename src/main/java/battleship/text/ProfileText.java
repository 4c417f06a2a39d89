package battleship.text;

import battleship.habit.Finding;
import battleship.record.library.Totals;
import battleship.review.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words one player's page: their results, their skill game by game, and their habits. */
record ProfileText(Translations texts, Totals totals, Profile profile) {
    private static final int CHART_ROWS = 4;
    private static final int BAR_WIDTH = 4;
    private static final int MOST_HABITS = 2;

    /** Fewer games on either side would make a trend of chance. */
    private static final int FEWEST_FOR_TREND = 6;

    List<HistoryText.Section> sections(int columns) {
        List<Profile.Result> all = profile.results();
        List<Profile.Result> shown = all.subList(Math.max(0, all.size() - columns / BAR_WIDTH), all.size());
        List<String> captions = new ArrayList<>(List.of(
                row(shown, result -> String.valueOf(result.skill())),
                row(shown, result -> texts.say(result.won() ? "profile.won" : "profile.lost"))));
        captions.removeIf(String::isEmpty);
        captions.addAll(TextLayout.wrap(trend(), columns));
        List<String> results = TextLayout.wrap(results(), columns);
        return List.of(
                new HistoryText.Section(results.get(0), results.subList(1, results.size())),
                new HistoryText.Section(texts.say("profile.skill"), bars(shown), captions),
                new HistoryText.Section(
                        texts.say("profile.habits", profile.studied()),
                        habits().stream()
                                .flatMap(habit -> TextLayout.wrap(habit, columns).stream())
                                .toList()));
    }

    List<String> spoken() {
        List<String> lines = new ArrayList<>(List.of(results()));
        if (!profile.results().isEmpty()) {
            lines.add(texts.say(
                    "profile.skill.spoken",
                    profile.results().stream().map(Profile.Result::skill).toList()));
        }
        lines.add(trend());
        lines.addAll(habits());
        return lines;
    }

    private String results() {
        return new HistoryText(texts).results(totals);
    }

    /** From the top down, to half a row. */
    private static List<String> bars(List<Profile.Result> shown) {
        return IntStream.iterate(CHART_ROWS - 1, row -> row >= 0, row -> row - 1)
                .mapToObj(row -> row(shown, result -> {
                    int halves = Math.round(result.skill() * 2 * CHART_ROWS / 100f) - 2 * row;
                    return (halves > 1 ? "█" : halves == 1 ? "▄" : " ").repeat(BAR_WIDTH - 1);
                }))
                .dropWhile(String::isBlank)
                .toList();
    }

    private static String row(List<Profile.Result> shown, Function<Profile.Result, String> cell) {
        return shown.stream()
                .map(result -> TextLayout.padLeft(cell.apply(result), BAR_WIDTH - 1))
                .collect(Collectors.joining(" "));
    }

    private String trend() {
        List<Profile.Result> results = profile.results();
        int half = results.size() / 2;
        if (results.size() < FEWEST_FOR_TREND) {
            return results.isEmpty() ? texts.say("profile.noSkill") : texts.say("profile.mean", mean(results));
        }
        return texts.say(
                "profile.trend",
                half,
                mean(results.subList(results.size() - half, results.size())),
                mean(results.subList(0, results.size() - half)));
    }

    private static long mean(List<Profile.Result> results) {
        return Math.round(
                results.stream().mapToInt(Profile.Result::skill).average().orElseThrow());
    }

    private List<String> habits() {
        return Stream.concat(
                        habits(profile.hiding(), "profile.noHiding"),
                        habits(profile.searching(), "profile.noSearching"))
                .toList();
    }

    private Stream<String> habits(List<Finding> findings, String keyForNone) {
        return findings.isEmpty()
                ? Stream.of(texts.say(keyForNone))
                : findings.stream().limit(MOST_HABITS).map(new HabitText(texts)::describe);
    }
}
