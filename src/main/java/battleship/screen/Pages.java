package battleship.screen;

import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.screen.battle.BattlePage;
import battleship.screen.battle.EndingPage;
import battleship.screen.battle.OwnFleetPage;
import battleship.screen.battle.ShotPage;
import battleship.screen.board.OceanPair;
import battleship.screen.board.ShotAnimation;
import battleship.screen.history.SavedGamesPage;
import battleship.screen.history.StatisticsPage;
import battleship.screen.page.CurtainPage;
import battleship.screen.page.Page;
import battleship.screen.placing.PlacementPage;
import battleship.screen.review.AdvicePage;
import battleship.screen.review.MistakePage;
import battleship.screen.review.ReplayPage;
import battleship.screen.review.ReviewSummaryPage;
import battleship.screen.setup.OptionsPage;
import battleship.screen.setup.ShipsPage;
import battleship.screen.setup.SizePage;
import battleship.screen.setup.WelcomePage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;

/** The page in sight, above those that it was opened from, which are found again as they were left. */
final class Pages {
    private final Deque<Page<?>> open = new ArrayDeque<>();

    Pages(Scene first) {
        open.push(first.view().accept(new Opener(first)));
        current().show(first, null);
    }

    Page<?> current() {
        return open.element();
    }

    void show(Scene scene) {
        Page<?> last = current();
        View view = scene.view();
        // No way leads back from these two, and a game's cursors must not outlive it.
        if (!last.continuesWith(view) && (view instanceof View.Welcome || view instanceof View.Placement)) {
            open.clear();
        }
        if (open.stream().noneMatch(page -> page.continuesWith(view))) {
            open.removeIf(page -> page.scene().view().getClass() == view.getClass());
            open.push(view.accept(new Opener(scene)));
        }
        while (!current().continuesWith(view)) {
            open.pop();
        }
        current().show(scene, last);
    }

    /** A volley lands on the oceans as the battle's page has them, whichever page comes next. */
    Page<?> showing(ShotAnimation animation, long elapsed) {
        OceanPair oceans = open.stream()
                .flatMap(page -> page instanceof BattlePage battle ? Stream.of(battle.oceans()) : Stream.of())
                .findFirst()
                .orElseGet(() -> new OceanPair(animation.fired().before()));
        return new ShotPage(current().scene(), animation, elapsed, oceans);
    }

    private record Opener(Scene scene) implements View.Visitor<Page<?>> {

        @Override
        public Page<?> welcome(View.Welcome view) {
            return new WelcomePage(scene);
        }

        @Override
        public Page<?> options(View.Options view) {
            return new OptionsPage(scene);
        }

        @Override
        public Page<?> savedGames(View.SavedGames view) {
            return new SavedGamesPage(scene);
        }

        @Override
        public Page<?> playerRecords(View.PlayerRecords view) {
            return new StatisticsPage(scene);
        }

        @Override
        public Page<?> oceanSize(View.OceanSize view) {
            return new SizePage(scene);
        }

        @Override
        public Page<?> ships(View.Ships view) {
            return new ShipsPage(scene);
        }

        @Override
        public Page<?> placement(View.Placement view) {
            return new PlacementPage(scene);
        }

        @Override
        public Page<?> curtain(View.Curtain view) {
            return new CurtainPage(scene);
        }

        @Override
        public Page<?> battle(View.Battle view) {
            return new BattlePage(scene);
        }

        @Override
        public Page<?> ownFleet(View.OwnFleet view) {
            return new OwnFleetPage(scene);
        }

        @Override
        public Page<?> ending(View.Ending view) {
            return new EndingPage(scene);
        }

        @Override
        public Page<?> advice(View.Advice view) {
            return new AdvicePage(scene);
        }

        @Override
        public Page<?> replay(View.Replay view) {
            return new ReplayPage(scene);
        }

        @Override
        public Page<?> mistake(View.Mistake view) {
            return new MistakePage(scene);
        }

        @Override
        public Page<?> reviewSummary(View.ReviewSummary view) {
            return new ReviewSummaryPage(scene);
        }
    }
}
