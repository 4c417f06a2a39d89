package battleship.screen;

import battleship.flow.scene.Notice;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.loop.EventSource;
import battleship.screen.board.ShotAnimation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The volleys that are still to be seen. The dialogue does not wait for them: they only hold back its latest scene. */
final class ShotQueue {
    /** The large word outlasts its animation by this much, and holds nothing back. */
    private static final int WORD_MILLIS = 400;

    private static final int STILL_WORD_MILLIS = 900;

    private final List<Timed> volleys = new ArrayList<>();
    private final Deque<Long> bells = new ArrayDeque<>();
    private long endsAt;

    record Timed(ShotAnimation animation, long startsAt, long endsAt, long wordGoesAt) {}

    void add(Notice.Fired fired, Settings settings, long now) {
        ShotAnimation animation = new ShotAnimation(fired);
        boolean moving = settings.isOn(Setting.ANIMATION);
        long start = Math.max(now, endsAt);
        endsAt = start + (moving ? animation.duration() : 0);
        volleys.removeIf(earlier -> earlier.wordGoesAt() <= now);
        volleys.add(new Timed(animation, start, endsAt, endsAt + (moving ? WORD_MILLIS : STILL_WORD_MILLIS)));
        if (settings.isOn(Setting.BELL)) {
            IntStream.range(0, fired.shots().size())
                    .filter(shot -> fired.shots().get(shot).result().isHit())
                    .findFirst()
                    .ifPresent(shot -> bells.add(start + (moving ? animation.landsAt(shot) : 0)));
        }
    }

    /** When the last animation ends or ended. */
    long endsAt() {
        return endsAt;
    }

    Optional<Timed> playingAt(long now) {
        return volleys.stream()
                .filter(volley -> volley.startsAt() <= now && now < volley.endsAt())
                .findFirst();
    }

    /** The latest volley on that ocean, if its word is still to be shown. */
    Optional<ShotAnimation> justLandedOn(Side owner, long now) {
        return volleys.stream()
                .filter(volley -> volley.animation().target() == owner && volley.startsAt() <= now)
                .reduce((earlier, later) -> later)
                .filter(volley -> volley.endsAt() <= now && now < volley.wordGoesAt())
                .map(Timed::animation);
    }

    long nextWordGoesAt(long now) {
        long next = EventSource.NEVER;
        for (Timed volley : volleys) {
            next = volley.wordGoesAt() > now ? Math.min(next, volley.wordGoesAt()) : next;
        }
        return next;
    }

    /** Hits that were skipped still ring, once. */
    void skip(long now) {
        volleys.clear();
        endsAt = Math.min(endsAt, now);
        if (!bells.isEmpty()) {
            bells.clear();
            bells.add(now);
        }
    }

    boolean takeBell(long now) {
        return bells.removeIf(at -> at <= now);
    }
}
