package battleship.flow.report;

import battleship.flow.Command;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Rule;
import battleship.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The rules in force, and what each command does at this question. */
public record Help(Settings settings, Prompt prompt) implements Notice.Report {
    @Override
    public List<Block> blocks(Words words) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(words.say("help.title")));
        blocks.add(new Block.Paragraph(rules(words, settings.rules())));
        BestOf match = settings.get(Setting.MATCH);
        if (match != BestOf.OFF) {
            blocks.add(new Block.Paragraph(words.say("help.match", match, match.winsNeeded())));
        }
        words.sayIfWorded("help.first." + settings.get(Setting.STARTER).keyword())
                .ifPresent(starter -> blocks.add(new Block.Paragraph(starter)));
        blocks.add(new Block.Table(commands(words)));
        return blocks;
    }

    /** The rules of a game, in one paragraph. */
    public static String rules(Words words, Rules rules) {
        StringJoiner sentences = new StringJoiner(" ");
        sentences.add(words.say("help.goal", rules.size(), rules.ships().total()));
        for (Rule.Value value : rules.stated()) {
            String key = "help." + Rule.of(value).keyword();
            sentences.add(
                    words.sayIfWorded(key + "." + value.keyword()).orElseGet(() -> words.say(key, value.keyword())));
        }
        return sentences.toString();
    }

    private List<List<String>> commands(Words words) {
        List<List<String>> rows = new ArrayList<>();
        for (Command command : prompt.commands()) {
            if (command != Command.HELP) {
                String effect = words.sayIfWorded("does." + prompt.question().name() + "." + command.name())
                        .orElseGet(() -> words.say("does." + command.name()));
                rows.add(List.of(words.name(command), effect));
            }
        }
        Question.Form form = prompt.question().form();
        if (form == Question.Form.CELLS || form == Question.Form.PLACE) {
            rows.add(List.of(words.name(List.of(Command.LOOK, Command.STATUS)), words.say("does.look", Command.LOOK)));
            rows.add(List.of(words.name(List.of(Command.BOARD, Command.REPEAT)), words.say("does.board")));
        }
        return rows;
    }
}
