package battleship.loop;

import battleship.flow.ComputerPlayer;
import battleship.flow.Effect;
import battleship.flow.Message;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.game.Game;
import battleship.record.format.UnreadableFile;
import battleship.record.store.Autosave;
import battleship.record.store.SaveNews;
import battleship.review.HidingRating;
import battleship.review.Review;
import java.util.Optional;

/** Performs the effects that phases ask for. All of a dialogue's file access and long work happens here. */
public final class EffectRunner {
    private final Autosave autosave;

    private final RememberedChoices choices;
    private final HistoryRunner history;

    public EffectRunner(Autosave autosave, RememberedChoices choices, HistoryRunner history) {
        this.autosave = autosave;
        this.choices = choices;
        this.history = history;
    }

    /** A runner that remembers nothing. */
    public EffectRunner(Autosave autosave) {
        this(autosave, new RememberedChoices(null), HistoryRunner.NO_FOLDER);
    }

    public Optional<Message> perform(Effect effect, Progress progress) {
        if (effect instanceof Effect.StartGame) {
            autosave.startGame();
        } else if (effect instanceof Effect.Discard) {
            autosave.discard();
        } else if (effect instanceof Effect.Save save) {
            return autosave.save(save.record()).map(news -> new Message.Tell(noticeOf(news)));
        } else if (effect instanceof Effect.SaveOnLeaving save) {
            return done(save.then().apply(autosave.saveOnLeaving(save.record())));
        } else if (effect instanceof Effect.Resume resume) {
            return resume(resume);
        } else if (effect instanceof Effect.OnHistory onHistory) {
            return history.perform(onHistory, progress);
        } else if (effect instanceof Effect.Remember remember) {
            return choices.remember(remember.choices()).map(Message.Tell::new);
        } else if (effect instanceof Effect.ForgetChoices) {
            return choices.forget().map(Message.Tell::new);
        } else if (effect instanceof Effect.RateShots rate) {
            int volleys = rate.game().volleyCount();
            return done(rate.then().apply(Review.of(rate.game(), rated -> progress.reached(rated, volleys))));
        } else if (effect instanceof Effect.RateHiding rate) {
            Game game = rate.record().game();
            int games = HidingRating.trialGames(game.rules());
            return done(rate.then()
                    .apply(HidingRating.of(game, rate.record().seed(), played -> progress.reached(played, games))));
        } else if (effect instanceof Effect.AskComputer ask) {
            return Optional.of(new Message.OtherSideMoved(ComputerPlayer.fire(ask.record())));
        }
        return Optional.empty();
    }

    /** To be called once the first screen is drawn. */
    public void readAhead() {
        history.readAhead();
    }

    private static Notice noticeOf(SaveNews news) {
        if (news instanceof SaveNews.Failed failed) {
            return new Notice.SaveFailed(failed.where(), failed.cause());
        }
        return news instanceof SaveNews.Moved moved
                ? new Notice.SavedElsewhere(moved.file())
                : new Notice.SavingAgain(((SaveNews.Recovered) news).file());
    }

    private Optional<Message> resume(Effect.Resume effect) {
        try {
            return done(effect.then().apply(autosave.resume(effect.file())));
        } catch (UnreadableFile e) {
            return Optional.of(new Message.Tell(new Notice.Unreadable(effect.file(), e.line(), e.fault())));
        }
    }

    private static Optional<Message> done(Step step) {
        return Optional.of(new Message.Done(step));
    }
}
