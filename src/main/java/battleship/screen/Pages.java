package battleship.screen;

import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.screen.battle.BattlePage;
import battleship.screen.battle.EndingPage;
import battleship.screen.battle.OwnFleetPage;
import battleship.screen.battle.ShotPage;
import battleship.screen.board.OceanPair;
import battleship.screen.board.ShotAnimation;
import battleship.screen.report.ReportPage;
import battleship.screen.review.MistakePage;
import battleship.screen.review.OverviewPage;
import battleship.screen.review.ReplayPage;
import battleship.screen.review.SavedGamesPage;
import battleship.screen.setup.OptionsPage;
import battleship.screen.setup.PlacementPage;
import battleship.screen.setup.ShipsPage;
import battleship.screen.setup.SizePage;
import battleship.screen.setup.WelcomePage;
import battleship.screen.widget.CurtainPage;
import battleship.screen.widget.Page;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A stack of pages. The top one is in sight, and those under it keep their state until the player returns. */
final class Pages {
    /**
     * The page for each kind of view. Classes are listed instead of constructor references, because linking fourteen
     * constructors would delay the first frame.
     */
    static final Map<Class<? extends View>, Class<? extends Page<?>>> BY_VIEW = Map.ofEntries(
            Map.entry(View.Welcome.class, WelcomePage.class),
            Map.entry(View.Options.class, OptionsPage.class),
            Map.entry(View.SavedGames.class, SavedGamesPage.class),
            Map.entry(View.Reading.class, ReportPage.class),
            Map.entry(View.OceanSize.class, SizePage.class),
            Map.entry(View.Ships.class, ShipsPage.class),
            Map.entry(View.Placement.class, PlacementPage.class),
            Map.entry(View.Curtain.class, CurtainPage.class),
            Map.entry(View.Battle.class, BattlePage.class),
            Map.entry(View.OwnFleet.class, OwnFleetPage.class),
            Map.entry(View.Ending.class, EndingPage.class),
            Map.entry(View.Overview.class, OverviewPage.class),
            Map.entry(View.Replay.class, ReplayPage.class),
            Map.entry(View.Mistake.class, MistakePage.class));

    private final Deque<Page<?>> open = new ArrayDeque<>();

    Pages(Scene first) {
        open.push(open(first));
        current().show(first, null);
    }

    Page<?> current() {
        return open.element();
    }

    void show(Scene scene) {
        Page<?> last = current();
        View view = scene.view();
        // The player cannot go back from these two views, so the pages of the last game are dropped.
        if (!last.continuesWith(view) && (view instanceof View.Welcome || view instanceof View.Placement)) {
            open.clear();
        }
        if (open.stream().noneMatch(page -> page.continuesWith(view))) {
            open.removeIf(page -> page.scene().view().getClass() == view.getClass());
            open.push(open(scene));
        }
        while (!current().continuesWith(view)) {
            open.pop();
        }
        current().show(scene, last);
    }

    /**
     * Returns the page that animates a volley. It scrolls the oceans as the battle page does, even if the game is over.
     */
    Page<?> showing(ShotAnimation animation, long elapsed) {
        OceanPair oceans = open.stream()
                .flatMap(page -> page instanceof BattlePage battle ? Stream.of(battle.oceans()) : Stream.of())
                .findFirst()
                .orElseGet(() -> new OceanPair(animation.fired().before()));
        return new ShotPage(current().scene(), animation, elapsed, oceans);
    }

    private static Page<?> open(Scene scene) {
        try {
            return Objects.requireNonNull(BY_VIEW.get(scene.view().getClass()))
                    .getConstructor(Scene.class)
                    .newInstance(scene);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
