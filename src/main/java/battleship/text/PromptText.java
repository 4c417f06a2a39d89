package battleship.text;

import battleship.flow.Command;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts a scene's question, menu and settings into words. */
public record PromptText(Translations texts) {
    public String question(Prompt prompt) {
        String question = texts.name(prompt.asked());
        return prompt.question().form() == Question.Form.YES_NO ? question + " " + texts.say("yesNo") : question;
    }

    /** Says what may be typed and what Enter does. It is empty for a question that needs no advice. */
    public String advice(Prompt prompt) {
        return texts.sayIfWorded(
                        "how." + prompt.question().name(), prompt.arguments().toArray())
                .orElse("");
    }

    /**
     * An entry of a menu, in words.
     *
     * @param heading the name of the group that this entry opens; usually empty
     * @param detail a setting's value, or a few words about the entry; it may be empty
     */
    public record Entry(Choice choice, String heading, String name, String detail) {}

    public List<Entry> menu(Scene scene) {
        List<Entry> entries = new ArrayList<>();
        String lastGroup = "";
        for (Choice choice : scene.prompt().choices()) {
            Object subject = choice.subject();
            String group = scene.question() == Question.OPTIONS ? group(subject) : "";
            entries.add(new Entry(
                    choice,
                    group.equals(lastGroup) ? "" : group,
                    TerminalText.capitalise(texts.name(subject)),
                    subject instanceof Setting<?> setting ? value(setting, scene.settings()) : about(subject)));
            lastGroup = group;
        }
        return entries;
    }

    private String group(Object option) {
        return option instanceof Setting<?> setting ? texts.name(setting.group()) : texts.say("Group.other");
    }

    /** A few words about a value, such as how a level of the computer plays; empty if there are none. */
    private String about(Object value) {
        return textOn("about.", value);
    }

    public String aboutOpponent(Settings settings) {
        return TerminalText.capitalise(about(settings.get(Setting.OPPONENT))) + ".";
    }

    /** The sentence that explains an entry of the options. */
    public String explanation(Object option) {
        return textOn("explain.", option);
    }

    /** The name that an entry shows, and then the other names that it may be typed by. */
    public List<String> names(Object subject) {
        return Stream.concat(
                        Stream.of(texts.name(subject)),
                        Stream.of(textOn("also.", subject).split(",")))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private String textOn(String prefix, Object subject) {
        String key = subject instanceof Enum<?> constant ? Translations.keyOf(constant) : subject.toString();
        return texts.sayIfWorded(prefix + key).orElse("");
    }

    public String value(Setting<?> setting, Settings settings) {
        Object value = setting == Setting.NAMES ? Seat.both(settings.players()) : settings.get(setting);
        return value instanceof Level ? texts.say("computerAt", value) : texts.name(value);
    }

    /** A button's label. A label written for this question is preferred to the command's general one. */
    public String button(Question question, Command command) {
        return texts.sayIfWorded("button." + question.name() + "." + command.name())
                .orElseGet(() -> texts.say("button." + command.name()));
    }

    public String rules(Rules rules) {
        return texts.say("rules", rules.size(), rules.ships(), rules.stated());
    }

    /** The rules, preceded by the length of the match if there is one. */
    public String rules(Settings settings) {
        return match(settings) + rules(settings.rules());
    }

    /**
     * The rules, cut after the last one that fits in the columns. If the line must be cut, the house rules come first,
     * because a player would not expect them.
     */
    public String rules(Settings settings, int columns) {
        Rules rules = settings.rules();
        String line = rules(settings);
        if (TerminalText.width(line) > columns && !rules.equals(rules.withoutHouseRules())) {
            List<Rule.Value> houseRulesFirst = rules.stated().stream()
                    .sorted(Comparator.comparing(value -> !Rule.of(value).isHouseRule()))
                    .toList();
            line = match(settings) + texts.say("rules", rules.size(), houseRulesFirst, rules.ships());
        }
        while (TerminalText.width(line) > columns && line.contains(",")) {
            line = line.substring(0, line.lastIndexOf(',')) + "…";
        }
        return line;
    }

    private String match(Settings settings) {
        BestOf match = settings.get(Setting.MATCH);
        return match == BestOf.OFF ? "" : texts.name(match) + ", ";
    }

    /** Suggests the sonar if the game would be long without it. Otherwise the text is empty. */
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

    /** Lists the aids that are on. The text is empty if there are none. */
    public String aids(Set<Aid> aids) {
        return aids.isEmpty() ? "" : texts.say("aids", List.copyOf(EnumSet.copyOf(aids)));
    }
}
