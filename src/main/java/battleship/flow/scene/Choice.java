package battleship.flow.scene;

import battleship.flow.Intent;
import battleship.game.Numeric;
import java.util.ArrayList;
import java.util.List;

/**
 * An entry of a numbered menu.
 *
 * @param subject the setting, value or action that gives the entry its label
 * @param press the answer that a click or Enter on the entry gives
 */
public record Choice(int number, Object subject, Intent press) {
    /** Numbers the subjects from 1, except that a value which is a number is listed under that number. */
    public static List<Choice> numbered(List<?> subjects) {
        List<Choice> choices = new ArrayList<>();
        for (Object subject : subjects) {
            int number = subject instanceof Numeric value ? value.number() : choices.size() + 1;
            choices.add(new Choice(number, subject, new Intent.Numeral(number)));
        }
        return choices;
    }

    /** The answer that typing the entry's number gives. It also identifies the highlighted entry. */
    public Intent numeral() {
        return new Intent.Numeral(number);
    }
}
