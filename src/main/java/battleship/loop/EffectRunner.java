package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Services;
import battleship.flow.Step;
import battleship.flow.Transition;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.settings.Language;
import battleship.habit.Habits;
import battleship.habit.Lesson;
import battleship.record.AllTime;
import battleship.record.Autosave;
import battleship.record.Competitor;
import battleship.record.GameLibrary;
import battleship.record.GameList;
import battleship.record.GameRecord;
import battleship.record.Progress;
import battleship.record.SaveNews;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.review.Profile;
import battleship.review.Review;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Performs the effects of one terminal's dialogue. All of its file access and long work happens here. */
public final class EffectRunner implements Services {
    private final Autosave autosave;
    private final RememberedChoices choices;
    private final GameLibrary library;
    private final boolean scripted;
    private final Clock clock;
    private final Hosting hosting;
    private final RivalMemory rival;

    /** In a hosted game, the other player's thread also adds to this queue. */
    private final Queue<Effect> postponed = new ConcurrentLinkedQueue<>();

    private Function<LongWork, Progress> progress = work -> Progress.NONE;
    private volatile Language language = Language.EN;
    private @Nullable Driver hostDriver;

    /** A scripted run ignores earlier saved games at an ending, so that its output is reproducible. */
    public EffectRunner(
            Autosave autosave,
            RememberedChoices choices,
            GameLibrary library,
            boolean scripted,
            Clock clock,
            Hosting hosting) {
        this.autosave = autosave;
        this.choices = choices;
        this.library = library;
        this.scripted = scripted;
        this.clock = clock;
        this.hosting = hosting;
        rival = new RivalMemory(library, scripted);
    }

    /** A runner that only saves the game, as a guest needs. It uses no other file, no clock and no port. */
    public EffectRunner(Autosave autosave) {
        this(
                autosave,
                new RememberedChoices(null),
                new GameLibrary(null),
                true,
                Clock.fixed(Instant.EPOCH, ZoneOffset.UTC),
                Hosting.NONE);
    }

    /** Gives the dialogue one input, performs the effects that are due at once, and postpones the others. */
    public void step(Dialogue dialogue, Function<Dialogue, List<Effect>> input) {
        Deque<Effect> effects = new ArrayDeque<>(input.apply(dialogue));
        while (!effects.isEmpty()) {
            Effect effect = effects.remove();
            if (effect.timing() == Effect.Timing.AT_ONCE) {
                effects.addAll(dialogue.receive(effect.request().apply(this)));
            } else {
                language = dialogue.phase().session().settings().language();
                postponed.add(effect);
            }
        }
    }

    Queue<Effect> postponed() {
        return postponed;
    }

    Transition performPostponed(Function<LongWork, Progress> watcher) {
        progress = watcher;
        return postponed.remove().request().apply(this);
    }

    private Progress progressOf(LongWork.Kind kind) {
        return progress.apply(new LongWork(kind, language));
    }

    /** The driver that takes over once an effect has started hosting. */
    Optional<Driver> hostDriver() {
        return Optional.ofNullable(hostDriver);
    }

    /** Reads the saved games in the background while the first screen is shown, so that their list opens quickly. */
    public void readAhead() {
        if (!scripted) {
            library.readInBackground();
        }
    }

    @Override
    public Instant startGame() {
        autosave.startGame();
        return now();
    }

    /** The id is not derived from the seed, because two matches can be started with the same seed. */
    @Override
    public String newMatchId() {
        return Long.toHexString(new SplittableRandom().nextLong());
    }

    @Override
    public Transition startNextGame(
            GameRecord finished, Function<Instant, Step> start, Function<GameRecord, Step> resume) {
        Optional<Path> outdated = autosave.file().filter(file -> library.hasMovedOn(file, finished));
        if (outdated.isPresent()) {
            return resume(outdated.get(), resume);
        }
        autosave.startNextGameOfMatch();
        return start.apply(now());
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    @Override
    public Transition save(GameRecord record) {
        rival.observe(record);
        return tell(autosave.save(record).map(EffectRunner::noticeOf));
    }

    @Override
    public Transition discard() {
        autosave.discard();
        return Transition.NONE;
    }

    @Override
    public Optional<Path> saveOnLeaving(GameRecord record) {
        return autosave.saveOnLeaving(record);
    }

    @Override
    public Transition resume(Path file, Function<GameRecord, Step> then) {
        try {
            return then.apply(library.resume(file, autosave));
        } catch (UnreadableFile e) {
            return unreadable(file, e);
        }
    }

    @Override
    public Transition read(Path file, Function<GameRecord, Step> then) {
        try {
            return then.apply(RecordReader.read(file));
        } catch (UnreadableFile e) {
            return unreadable(file, e);
        }
    }

    @Override
    public GameList listGames() {
        return library.list(progressOf(LongWork.Kind.READING_GAMES));
    }

    @Override
    public Transition delete(Path file, Function<GameList, Step> then) {
        return library.delete(file) ? then.apply(listGames()) : Transition.telling(Message.problem("notDeleted", file));
    }

    @Override
    public Transition lookUpAllTime(GameRecord finished, Function<AllTime, Step> then) {
        return scripted
                ? Transition.NONE
                : library.allTimeAfter(finished).<Transition>map(then).orElse(Transition.NONE);
    }

    @Override
    public Transition remember(Map<String, String> chosen) {
        return tell(choices.remember(chosen));
    }

    @Override
    public Transition forgetChoices() {
        return tell(choices.forget());
    }

    @Override
    public Review rateShots(GameRecord record) {
        int volleys = record.game().volleyCount();
        return Review.of(record, rated -> progressOf(LongWork.Kind.RATING_SHOTS).reached(rated, volleys));
    }

    @Override
    public GameRecord hideComputerFleet(GameRecord record) {
        return new ComputerPlayer(record, rival.before(record)).hide();
    }

    @Override
    public Transition fireForComputer(GameRecord record) {
        return Transition.otherSideMoved(new ComputerPlayer(record, rival.before(record)).fire());
    }

    @Override
    public Profile profileOf(Competitor player) {
        return Profile.of(
                player,
                library.latestOf(player, Instant.MAX, Habits.GAMES_REMEMBERED, Integer.MAX_VALUE),
                progressOf(LongWork.Kind.RATING_SHOTS));
    }

    @Override
    public Lesson askRival(GameRecord finished) {
        return rival.remarkOn(finished);
    }

    @Override
    public Transition startHosting(Step then) {
        try {
            hostDriver = hosting.open(this);
            return then;
        } catch (PortUnavailable e) {
            return Transition.telling(e.notice());
        }
    }

    private static Transition tell(Optional<Notice> notice) {
        return notice.map(Transition::telling).orElse(Transition.NONE);
    }

    private static Transition unreadable(Path file, UnreadableFile cause) {
        return Transition.telling(Message.unreadable(file, cause.line(), cause.fault()));
    }

    private static Notice noticeOf(SaveNews news) {
        if (news instanceof SaveNews.Failed failed) {
            return Message.problem("saveFailed", failed);
        }
        return news instanceof SaveNews.Moved moved
                ? Message.news("savedElsewhere", moved.file())
                : Message.news("savingAgain", ((SaveNews.Recovered) news).file());
    }
}
