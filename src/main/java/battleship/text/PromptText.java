package battleship.text;

import battleship.flow.intent.Command;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Aid;
import battleship.game.BestOf;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Sonar;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Words a scene's question, its menu and its settings. */
public record PromptText(Translations texts) {
    public String question(Prompt prompt) {
        String question =
                texts.say("ask." + prompt.question().name(), prompt.facts().inOrder());
        return prompt.question().form() == Question.Form.YES_NO ? question + " " + texts.say("yesNo") : question;
    }

    /** What may be typed, and what an empty line does; empty when the question says it all. */
    public String advice(Prompt prompt) {
        return texts.sayIfWorded(
                        "how." + prompt.question().name(), prompt.facts().inOrder())
                .orElse("");
    }

    /** The menu's entries, each as its name and a detail that may be empty. */
    public List<List<String>> menu(Scene scene) {
        return scene.prompt().numbers().stream()
                .map(number -> scene.prompt().choices().get(number - 1))
                .map(choice -> List.of(TextLayout.capitalise(texts.name(choice.subject())), detail(choice)))
                .toList();
    }

    /** The entry's value, or else what the texts say about it. */
    public String detail(Choice choice) {
        if (!(choice instanceof Choice.Option option)) {
            return choice.subject() instanceof Enum<?> constant
                    ? texts.sayIfWorded("about." + Translations.keyOf(constant)).orElse("")
                    : "";
        }
        return value(option.subject(), option.settings());
    }

    public String value(Setting<?> setting, Settings settings) {
        Object value = setting == Setting.NAMES ? Seat.both(settings.players()) : settings.get(setting);
        return value instanceof Level ? texts.say("computerAt", value) : texts.name(value);
    }

    /** A button says what it does at this very question, where the texts have such a label. */
    public String button(Question question, Command command) {
        return texts.sayIfWorded("button." + question.name() + "." + command.name())
                .orElseGet(() -> texts.say("button." + command.name()));
    }

    public String rules(Rules rules) {
        return texts.say("rules", rules.size(), rules.ships(), rules.stated());
    }

    /** With the length of the match in front, if there is one. */
    public String rules(Settings settings) {
        return match(settings) + rules(settings.rules());
    }

    /** Where the line will be cut, the house rules go first: they are what a player would not expect. */
    public String rules(Settings settings, int columns) {
        Rules rules = settings.rules();
        if (TextLayout.width(rules(settings)) <= columns || rules.equals(rules.withoutHouseRules())) {
            return rules(settings);
        }
        List<Rule.Value> houseRulesFirst = rules.stated().stream()
                .sorted(Comparator.comparing(value -> !Rule.of(value).isHouseRule()))
                .toList();
        return match(settings) + texts.say("rules", rules.size(), houseRulesFirst, rules.ships());
    }

    private String match(Settings settings) {
        BestOf match = settings.get(Setting.MATCH);
        return match == BestOf.OFF ? "" : texts.name(match) + ", ";
    }

    /** Empty unless the game would be long for want of a sonar. */
    public String sonarOffer(Rules rules) {
        return Sonar.isAdvisable(rules) && rules.get(Rule.SONAR) == Sonar.OFF
                ? texts.say("sonarOffer", Command.SONAR)
                : "";
    }

    public String unfinished(UnfinishedGame game) {
        List<Seat> seats = Seat.both(game.players());
        Pair<Integer> wins = game.match().wins();
        return texts.say(
                game.match().isOn() ? "unfinished.match" : "unfinished",
                seats.get(0),
                seats.get(1),
                wins.one(),
                wins.two());
    }

    /** Empty when no aid is on. */
    public String aids(Set<Aid> aids) {
        return aids.isEmpty() ? "" : texts.say("aids", List.copyOf(EnumSet.copyOf(aids)));
    }
}
