package battleship.screen;

import battleship.flow.scene.Notice;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.loop.EventSource;
import battleship.screen.board.Grid;
import battleship.screen.board.ShotAnimation;
import battleship.screen.board.ShotWord;
import battleship.screen.widget.Frame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The volleys that are waiting to be animated. The game does not wait for them: only the display of its latest scene is
 * delayed.
 */
final class ShotQueue {
    /** How long the HIT or SUNK banner stays after its animation. The player can already act during that time. */
    private static final int BANNER_MILLIS = 400;

    private static final int UNANIMATED_BANNER_MILLIS = 900;

    private final List<Timed> volleys = new ArrayList<>();
    private final Deque<Long> bells = new ArrayDeque<>();
    private long endsAt;

    record Timed(ShotAnimation animation, long startsAt, long endsAt, long bannerEndsAt) {}

    void add(Notice.Fired fired, Settings settings, long now) {
        ShotAnimation animation = new ShotAnimation(fired);
        boolean moving = settings.isOn(Setting.ANIMATION);
        long start = Math.max(now, endsAt);
        endsAt = start + (moving ? animation.duration() : 0);
        volleys.removeIf(earlier -> earlier.bannerEndsAt() <= now);
        volleys.add(new Timed(animation, start, endsAt, endsAt + (moving ? BANNER_MILLIS : UNANIMATED_BANNER_MILLIS)));
        if (settings.isOn(Setting.BELL)) {
            IntStream.range(0, fired.shots().size())
                    .filter(shot -> fired.shots().get(shot).result().isHit())
                    .findFirst()
                    .ifPresent(shot -> bells.add(start + (moving ? animation.landsAt(shot) : 0)));
        }
    }

    /** Returns the time at which the last animation ends, which may be in the past. */
    long endsAt() {
        return endsAt;
    }

    Optional<Timed> playingAt(long now) {
        return volleys.stream()
                .filter(volley -> volley.startsAt() <= now && now < volley.endsAt())
                .findFirst();
    }

    /** Draws the banners of the volleys that have just landed. */
    void drawBanners(Frame frame, long now) {
        if (frame.scene().view() instanceof View.Battle battle) {
            for (Grid grid : frame.grids()) {
                // A banner must not cover the ocean that the player aims at. With animation off it may, because the
                // player has not seen it yet.
                if (grid.owner() != battle.boards().focus()
                        || !frame.scene().settings().isOn(Setting.ANIMATION)) {
                    justLandedOn(grid.owner(), now)
                            .ifPresent(volley -> new ShotWord(volley)
                                    .draw(frame, grid, volley.fired().shots()));
                }
            }
        }
    }

    private Optional<ShotAnimation> justLandedOn(Side owner, long now) {
        return volleys.stream()
                .filter(volley -> volley.animation().target() == owner && volley.startsAt() <= now)
                .reduce((earlier, later) -> later)
                .filter(volley -> volley.endsAt() <= now && now < volley.bannerEndsAt())
                .map(Timed::animation);
    }

    long nextBannerEndsAt(long now) {
        long next = EventSource.NEVER;
        for (Timed volley : volleys) {
            next = volley.bannerEndsAt() > now ? Math.min(next, volley.bannerEndsAt()) : next;
        }
        return next;
    }

    /** Ends all animations at once. If any of the skipped shots hit, the bell still rings once. */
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
