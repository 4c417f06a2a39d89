package battleship.text;

import battleship.flow.report.Block;
import battleship.flow.report.SpokenBoard;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts notices into words. A {@link Message} needs no code here, only its key in the text files. */
public record NoticeText(Translations texts) {
    public static final String QUOTED = "> ";

    /** The width of quoted chat. It is small enough that the smallest window does not wrap the rows again. */
    private static final int QUOTED_COLUMNS = 54;
    /** A notice's paragraphs. Most notices have one. If there is a command to paste, it is the last paragraph. */
    public List<String> tell(Notice notice) {
        if (notice instanceof Notice.Report report) {
            return report.blocks(texts).stream()
                    .flatMap(new BlockLines(Integer.MAX_VALUE)::lines)
                    .map(BlockLines.Line::text)
                    .toList();
        } else if (notice instanceof Notice.SavedForLater saved) {
            List<String> words = new ArrayList<>(List.of(saved.hosted() ? "host" : "resume"));
            words.addAll(saved.options());
            words.add(saved.file().toString());
            return List.of(texts.say("savedForLater"), Invocation.command(words.toArray(String[]::new)));
        }
        return List.of(sentence(notice));
    }

    /** Wraps a chat message and marks each row as a quotation, so that no row can pass for a message of the game. */
    public List<String> rows(Notice.Said said, int columns) {
        return TerminalText.wrap(sentence(said), columns - QUOTED.length()).stream()
                .map(row -> QUOTED + row)
                .toList();
    }

    /** A notice as blocks, for a report that quotes it. */
    List<Block> quote(Notice notice) {
        if (notice instanceof Notice.Report report) {
            return report.blocks(texts);
        }
        List<String> paragraphs = notice instanceof Notice.Said said ? rows(said, QUOTED_COLUMNS) : tell(notice);
        return paragraphs.stream().<Block>map(Block.Paragraph::new).toList();
    }

    private String sentence(Notice notice) {
        if (notice instanceof Notice.Fired it) {
            return fired(it);
        } else if (notice instanceof Notice.Hint it) {
            return texts.say("hint", it.cells(), texts.chance(it.chance(), it.exact()));
        } else if (notice instanceof Notice.Known it) {
            return new SpokenBoard(texts).cells(it.board(), it.cells(), this::result);
        } else if (notice instanceof Notice.Said it) {
            return texts.say("said", it.speaker(), it.text());
        }
        return texts.name((Message) notice);
    }

    private String fired(Notice.Fired fired) {
        List<Shot> shots = fired.shots();
        if (shots.size() == 1) {
            Shot shot = shots.get(0);
            return texts.say(
                    shot.result().isHit() ? "fired.hit" : "fired.miss",
                    fired.shooter(),
                    shot.cell(),
                    result(fired, shot));
        }
        List<String> results = shots.stream()
                .map(shot -> shot.cell() + " " + result(fired, shot))
                .toList();
        return texts.say("fired.salvo", fired.shooter(), results);
    }

    /**
     * The result of a shot. It names the ship that was hit only if the viewer owns it, and so never at a shared
     * keyboard.
     */
    private String result(Notice.Fired fired, Shot shot) {
        Side target = fired.shooter().side().other();
        Optional<Ship> own =
                fired.before().viewer() == target ? fired.before().get(target).shipAt(shot.cell()) : Optional.empty();
        return own.map(ship -> texts.say("result.own", shot.result(), ship.type()))
                .orElseGet(() -> result(shot));
    }

    /** A shorter description of a volley, which lists together the cells that had the same result. */
    public String byAnswer(Notice.Fired fired) {
        Map<String, String> cells = new LinkedHashMap<>();
        fired.shots().forEach(shot -> cells.merge(result(fired, shot), shot.cell() + " ", String::concat));
        List<String> answers = cells.keySet().stream()
                .map(answer -> cells.get(answer) + answer)
                .toList();
        return fired.shots().size() == 1 ? fired(fired) : texts.say("fired.salvo", fired.shooter(), answers);
    }

    /** The result of a shot, with the ship's name or the sonar's distance if the rules announce them. */
    public String result(Shot shot) {
        if (shot.result() instanceof ShotResult.Sunk sunk) {
            return texts.say("result.sunkShip", sunk.wreck().type());
        } else if (shot.result() instanceof ShotResult.Hit hit && hit.type() != null) {
            return texts.say("result.hitShip", hit.type());
        } else if (shot.result() instanceof ShotResult.Miss miss && miss.range() > 0) {
            return miss.isContact()
                    ? texts.say("result.contact", miss.distance())
                    : texts.say("result.clear", miss.range());
        }
        return texts.name(shot.result());
    }
}
