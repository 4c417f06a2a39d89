package battleship.text;

import battleship.flow.SetChoice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Option;
import battleship.flow.settings.Settings;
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

/** Translations a scene's question, its menu and its settings. */
public record PromptText(Translations texts) {
    public String question(Prompt prompt) {
        String question = texts.say("ask", prompt.question(), prompt.facts());
        return prompt.question().form() == Question.Form.YES_NO ? question + " " + texts.say("yesNo") : question;
    }

    /** What may be typed, and what an empty line does; empty when the question says it all. */
    public String advice(Prompt prompt) {
        return texts.say("how", prompt.question(), prompt.facts());
    }

    /** The menu's entries, each as its name and a detail that may be empty. */
    public List<List<String>> menu(Scene scene) {
        List<List<String>> entries = new ArrayList<>();
        for (Enum<?> entry : scene.prompt().menu()) {
            entries.add(List.of(TextLayout.capitalise(texts.name(entry)), detail(entry, scene.view())));
        }
        return entries;
    }

    private String detail(Enum<?> entry, View view) {
        if (entry instanceof Option option && view instanceof View.Lobby lobby) {
            return value(option, lobby.settings());
        }
        boolean explained = entry instanceof Preset || entry instanceof SetChoice || entry instanceof Level;
        return explained ? texts.say("about." + entry.getDeclaringClass().getSimpleName() + "." + entry.name()) : "";
    }

    public String value(Option option, Settings settings) {
        Object value = option.valueIn(settings);
        return value instanceof Level ? texts.say("computerAt", value) : texts.name(value);
    }

    public String rules(Rules rules) {
        return texts.say("rules", rules.size(), rules.ships(), rules.spacing(), rules.turns());
    }

    public String unfinished(UnfinishedGame game) {
        Pair<Player> players = game.players();
        return texts.say("unfinished", Seat.of(players, Side.ONE), Seat.of(players, Side.TWO));
    }

    /** Empty when no aid is on. */
    public String aids(Set<Aid> aids) {
        return aids.isEmpty() ? "" : texts.say("aids", List.copyOf(EnumSet.copyOf(aids)));
    }
}
