package battleship.flow.report;

import battleship.habit.Finding;
import battleship.habit.Lesson;
import battleship.habit.Subject;

/** Words a player's habits: to that player in the rival's voice, and to anybody on their page. */
public record HabitText(Words words) {
    public String remark(Lesson remark) {
        String otherwise =
                remark.surprised() ? "rival.surprised" : remark.games() == 0 ? "rival.stranger" : "rival.noHabit";
        return remark.habit()
                .map(habit -> say("rival.", habit))
                .orElseGet(() -> words.say(otherwise, remark.games() + 1));
    }

    String describe(Finding habit) {
        return say("habit.", habit);
    }

    private String say(String voice, Finding habit) {
        if (habit instanceof Finding.Leaning leaning) {
            String verb = leaning.subject() == Subject.FIRST_SHOTS ? "fires." : "places.";
            String how = leaning.count() == 0
                    ? "never"
                    : leaning.count() == leaning.outOf() ? "always" : leaning.often() ? "often" : "seldom";
            // Polish puts the object of a negation in another case.
            String subject = words.say(voice + leaning.subject().name() + (leaning.count() == 0 ? ".negated" : ""));
            return words.say(
                    voice + verb + how,
                    subject,
                    leaning.trait(),
                    words.say("habit.evidence", leaning.count(), leaning.outOf()));
        }
        return words.say(voice + (((Finding.Repeating) habit).turned() ? "repeats.turned" : "repeats"));
    }
}
