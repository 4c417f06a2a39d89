package battleship.text;

import battleship.flow.Option;
import battleship.flow.Prompt;
import battleship.flow.Question;
import battleship.flow.Scene;
import battleship.flow.Seat;
import battleship.flow.SetChoice;
import battleship.flow.Settings;
import battleship.flow.Unfinished;
import battleship.flow.View;
import battleship.game.Aid;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Words a scene's question, its menu and its settings. */
public record Prompts(Words words) {
    public String question(Prompt prompt) {
        String question = words.say("ask", prompt.question(), prompt.facts());
        return prompt.question().form() == Question.Form.YES_NO ? question + " " + words.say("yesNo") : question;
    }

    /** What may be typed, and what an empty line does; empty when the question says it all. */
    public String advice(Prompt prompt) {
        return words.say("how", prompt.question(), prompt.facts());
    }

    /** The menu's entries, each as its name and a detail that may be empty. */
    public List<List<String>> menu(Scene scene) {
        List<List<String>> entries = new ArrayList<>();
        for (Enum<?> entry : scene.prompt().menu()) {
            entries.add(List.of(Typeset.capitalise(words.name(entry)), detail(entry, scene.view())));
        }
        return entries;
    }

    private String detail(Enum<?> entry, View view) {
        if (entry instanceof Option option && view instanceof View.Lobby lobby) {
            return value(option, lobby.settings());
        }
        boolean explained = entry instanceof Preset || entry instanceof SetChoice || entry instanceof Level;
        return explained ? words.say("about." + entry.getDeclaringClass().getSimpleName() + "." + entry.name()) : "";
    }

    public String value(Option option, Settings settings) {
        Object value = option.valueIn(settings);
        return value instanceof Level ? words.say("computerAt", value) : words.name(value);
    }

    public String rules(Rules rules) {
        return words.say("rules", rules.size(), rules.ships(), rules.spacing(), rules.turns());
    }

    public String unfinished(Unfinished game) {
        Pair<Player> players = game.players();
        return words.say("unfinished", Seat.of(players, Side.ONE), Seat.of(players, Side.TWO));
    }

    /** Empty when no aid is on. */
    public String aids(Set<Aid> aids) {
        return aids.isEmpty() ? "" : words.say("aids", List.copyOf(EnumSet.copyOf(aids)));
    }
}
