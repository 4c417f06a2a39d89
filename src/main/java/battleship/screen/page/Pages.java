package battleship.screen.page;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.screen.board.OceanPair;
import battleship.screen.board.ShotAnimation;
import battleship.screen.input.Interaction;
import org.jspecify.annotations.Nullable;

/** Opens the page for each scene, and hands on what a page leaves to the next one of its kind. */
public final class Pages implements View.Visitor<Page> {
    private final Interaction interaction;

    private @Nullable Page previous;
    private @Nullable OceanPair oceans;
    private @Nullable SavedGamesPage savedGames;

    public Pages(Interaction interaction) {
        this.interaction = interaction;
    }

    /** For the scene that the interaction has just been shown. */
    public Page open() {
        Page page = interaction.scene().view().accept(this);
        previous = page;
        return page;
    }

    /** The moment of a volley. Its time is the frame's. */
    public Page open(ShotAnimation animation) {
        return new ShotPage(animation, oceans(animation.fired().before()));
    }

    private OceanPair oceans(Boards boards) {
        oceans = oceans == null ? new OceanPair(boards) : oceans;
        return oceans;
    }

    /** Outside a battle, no cursor is kept: the next one may be on another ocean. */
    private Page outsideBattle(Page page) {
        oceans = null;
        return page;
    }

    @Override
    public Page welcome(View.Welcome view) {
        savedGames = null;
        return outsideBattle(new WelcomePage(view));
    }

    @Override
    public Page options(View.Options view) {
        return outsideBattle(new OptionsPage(view));
    }

    @Override
    public Page savedGames(View.SavedGames view) {
        savedGames = new SavedGamesPage(view, interaction, savedGames);
        return outsideBattle(savedGames);
    }

    @Override
    public Page playerRecords(View.PlayerRecords view) {
        return outsideBattle(new StatisticsPage(view));
    }

    @Override
    public Page oceanSize(View.OceanSize view) {
        return outsideBattle(new SizePage(view.offered()));
    }

    @Override
    public Page ships(View.Ships view) {
        return outsideBattle(new ShipsPage(view));
    }

    @Override
    public Page placement(View.Placement view) {
        return outsideBattle(
                new PlacementPage(view, interaction, previous instanceof PlacementPage before ? before : null));
    }

    @Override
    public Page curtain(View.Curtain view) {
        return new CurtainPage(view.called());
    }

    @Override
    public Page battle(View.Battle view) {
        return new BattlePage(
                view.boards(),
                oceans(view.boards()),
                interaction,
                previous instanceof BattlePage before ? before : null);
    }

    @Override
    public Page ownFleet(View.OwnFleet view) {
        return new OwnFleetPage(view);
    }

    @Override
    public Page ending(View.Ending view) {
        boolean announced = previous instanceof AdvicePage
                || previous instanceof ReplayPage
                || previous instanceof ReviewSummaryPage;
        return new EndingPage(
                view,
                oceans(view.boards()),
                interaction,
                announced,
                previous instanceof EndingPage before ? before : null);
    }

    @Override
    public Page advice(View.Advice view) {
        return new AdvicePage(view);
    }

    @Override
    public Page mistake(View.Mistake view) {
        return new MistakePage(view, interaction, previous instanceof MistakePage before ? before : null);
    }

    @Override
    public Page replay(View.Replay view) {
        return new ReplayPage(view, oceans(view.boards()));
    }

    @Override
    public Page reviewSummary(View.ReviewSummary view) {
        return new ReviewSummaryPage(view);
    }
}
