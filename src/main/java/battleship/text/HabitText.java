package battleship.text;

import battleship.flow.scene.RivalRemark;
import battleship.habit.Finding;
import battleship.habit.Subject;

/** Words a player's habits: to that player in the rival's voice, and to anybody on their page. */
public record HabitText(Translations texts) {
    public String remark(RivalRemark remark) {
        return remark.habit()
                .map(habit -> say("rival.", habit))
                .orElseGet(() -> texts.say(remark.games() == 0 ? "rival.stranger" : "rival.noHabit", remark.games()));
    }

    String describe(Finding habit) {
        return say("habit.", habit);
    }

    private String say(String voice, Finding habit) {
        if (habit instanceof Finding.Leaning leaning) {
            String key = (leaning.subject() == Subject.FIRST_SHOTS ? "fires." : "places.")
                    + (leaning.often() ? "often" : "seldom");
            return texts.say(voice + key, leaning.subject(), leaning.trait(), leaning.count(), leaning.outOf());
        }
        return texts.say(voice + (((Finding.Repeating) habit).turned() ? "repeats.turned" : "repeats"));
    }
}
