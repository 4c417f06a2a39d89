package battleship.flow.report;

import battleship.habit.Finding;
import battleship.habit.Lesson;
import java.util.ArrayList;
import java.util.List;

/** Describes a player's habits, either in the rival's voice or neutrally for the player's page. */
public record HabitText(Words words) {
    /** What the rival says after a game: a sentence or two about hiding, about searching, or about both. */
    List<String> remarks(Lesson lesson) {
        List<String> remarks = new ArrayList<>(lesson.surprised() ? List.of(words.say("rival.surprised")) : List.of());
        lesson.knew().forEach(habit -> remarks.add(noticed(habit)));
        return remarks.isEmpty()
                ? List.of(words.say(lesson.games() == 0 ? "rival.stranger" : "rival.noHabit", lesson.games() + 1))
                : remarks;
    }

    /** For example: "The rival has noticed that you always place your ships along the edge (20 of 20 studied)." */
    public String noticed(Finding habit) {
        return say("rival.", habit) + (habit.isOfSearching() ? " " + words.say("rival.hides") : "");
    }

    /** Advice against a habit. For example: "Next time, do not place your ships along the edge." */
    public String advice(Finding habit) {
        if (habit instanceof Finding.Leaning leaning) {
            String key = "rival.advice." + verb(leaning) + (leaning.often() ? "less" : "more");
            return words.say(key, subject("rival.", leaning, leaning.often()), leaning.trait());
        }
        return words.say("rival.advice.repeats");
    }

    String describe(Finding habit) {
        return say("habit.", habit);
    }

    private String say(String voice, Finding habit) {
        if (habit instanceof Finding.Leaning leaning) {
            String how = leaning.count() == 0
                    ? "never"
                    : leaning.count() == leaning.outOf() ? "always" : leaning.often() ? "often" : "seldom";
            return words.say(
                    voice + verb(leaning) + how,
                    subject(voice, leaning, leaning.count() == 0),
                    leaning.trait(),
                    words.say("habit.evidence", leaning.count(), leaning.outOf()));
        }
        return words.say(voice + (((Finding.Repeating) habit).turned() ? "repeats.turned" : "repeats"));
    }

    private static String verb(Finding habit) {
        return habit.isOfSearching() ? "fires." : "places.";
    }

    /** A negated sentence has its own text, because Polish then changes the grammatical case of the object. */
    private String subject(String voice, Finding.Leaning habit, boolean negated) {
        return words.say(voice + habit.subject().name() + (negated ? ".negated" : ""));
    }
}
