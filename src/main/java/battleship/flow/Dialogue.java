package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.record.GameRecord;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The running state machine: the one object that a front end talks to, from one thread. */
public final class Dialogue {
    private final Autosave autosave;
    private Phase phase;
    private Scene scene;

    private Dialogue(Autosave autosave, Step first) {
        this.autosave = autosave;
        this.phase = first.next();
        this.scene = sceneAfter(first, phase.view());
    }

    public static Dialogue welcome(Series series, Autosave autosave) {
        return new Dialogue(autosave, Step.to(new Welcome(series)));
    }

    public static Dialogue resume(Series series, Autosave autosave, Path file) throws UnreadableFile {
        return new Dialogue(autosave, resumed(autosave.reopen(series, file)));
    }

    public static Dialogue replay(Series series, GameRecord record) {
        return new Dialogue(Autosave.off(), Step.to(Replay.of(series.resumedMatch(record), new Farewell(series))));
    }

    private static Step resumed(Match match) {
        return match.game().isOver() ? match.proceed() : match.proceed().after(Notice.News.RESUMED);
    }

    /** Its view is the same object for as long as nothing in it can have changed. */
    public Scene scene() {
        return scene;
    }

    public boolean isOver() {
        return phase instanceof Farewell;
    }

    public void answer(Intent intent) {
        Step step = reply(intent);
        enter(step.next() instanceof Farewell ? quit() : step);
    }

    /** Ends the dialogue with no question asked, because its input is gone. */
    public void abandon() {
        enter(farewell());
    }

    /** Handles what means the same in every phase, and passes the rest on. */
    private Step reply(Intent intent) {
        UnfinishedGame unfinished = phase.series().unfinished();
        if (intent == Command.QUIT) {
            return farewell();
        }
        if (intent == Command.HELP) {
            return phase.stay(new Notice.Help(phase.series().rules(), phase.prompt()));
        }
        if (intent == Intent.Noise.TOO_LONG) {
            return phase.stay(Notice.Mistake.LINE_TOO_LONG);
        }
        if (intent == Command.RESUME && unfinished != null && phase instanceof Welcome) {
            return reopen(unfinished.file());
        }
        if (intent instanceof Intent.Look look) {
            return phase.stay(Lookout.report(scene.view(), look));
        }
        return phase.on(intent);
    }

    /** The file is read only now, since another copy of the program may have played on meanwhile. */
    private Step reopen(Path file) {
        try {
            return resumed(autosave.reopen(phase.series(), file));
        } catch (UnreadableFile e) {
            return phase.stay(new Notice.Unreadable(file, e.line(), e.fault()));
        }
    }

    private Step quit() {
        Match match = phase.playing();
        if (match == null || !autosave.wouldLose(match) || scene.question() == Question.CONFIRM_QUIT) {
            return farewell();
        }
        Phase asking = phase instanceof PlayerMenu menu ? menu.battle() : phase;
        return Step.to(new Confirming(Question.CONFIRM_QUIT, asking, this::farewell));
    }

    private Step farewell() {
        Step step = Step.to(new Farewell(phase.series()));
        return Optional.ofNullable(phase.playing())
                .flatMap(autosave::resumable)
                .map(file -> step.after(new Notice.SavedForLater(file)))
                .orElse(step);
    }

    private void enter(Step step) {
        View view = step.next() == phase ? scene.view() : step.next().view();
        phase = step.next();
        scene = sceneAfter(step, view);
    }

    private Scene sceneAfter(Step step, View view) {
        List<Notice> notices = new ArrayList<>(step.notices());
        Match match = step.next().playing();
        if (match != null) {
            autosave.save(match).ifPresent(notices::add);
        }
        return new Scene(step.next().series().settings().language(), step.next().prompt(), view, notices);
    }
}
