package battleship.text;

import static battleship.game.Games.cell;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.computer.Heatmap;
import battleship.flow.Typist;
import battleship.flow.report.Block;
import battleship.flow.report.EndingReport;
import battleship.flow.report.EnemyLosses;
import battleship.flow.report.SpokenBoard;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.game.Games;
import battleship.game.Ocean;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damage, the ending, the review and spoken boards. */
class ReportTextTest {
    private static final Rules RULES =
            Games.rules(4, 3, ShipType.DESTROYER, ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT);
    private static final Ocean OCEAN = Ocean.of(Games.fleet(RULES, "a1 right, a2 right, d3 right"))
            .fire(List.of(cell("a2")))
            .fire(List.of(cell("d3")));

    private final Translations english = Translations.of(Language.EN);

    @Test
    void damagedShipsAreListedFirst() {
        assertThat(new ReportText(english).damage(OCEAN))
                .containsExactly(
                        "torpedo boat  a2-b2  hit 1/2", "patrol boat   d3     sunk", "destroyer     a1-c1  intact");
    }

    @Test
    void endingNamesWhoResignedAndCountsHints() {
        Typist players = Typist.welcomed(Language.EN)
                .startWithDefaults()
                .keepTwoRandomFleets()
                .type("hint")
                .resign();
        View.Ending ending = (View.Ending) players.scene().view();
        assertThat(new EndingReport(english, ending).blocks())
                .map(Block.Paragraph::text)
                .containsSubsequence(
                        "Player 1 has resigned.",
                        "Player 1: accuracy 0% (0 hits in 0 shots), 1 hint",
                        "Score: Player 1 [0 - 1] Player 2");
        assertThat(EndingReport.outcome(english, ending.boards(), ending.winner(), false))
                .startsWith("Player 2 has sunk");
        assertThat(EndingReport.outcome(english, ending.boards(), null, false)).contains("unfinished");
    }

    @Test
    void spokenBoardListsShipsOnlyWhenItHoldsThem() {
        Seat owner = new Seat(Side.TWO, Player.human(""));
        Board open = new Board(owner, OCEAN.view(), OCEAN.fleet(), List.of(), List.of(), null, null);
        Board hidden = new Board(owner, OCEAN.view(), null, List.of(), List.of(), null, Heatmap.of(OCEAN.view()));
        SpokenBoard speech = new SpokenBoard(english);
        assertThat(speech.damage(open))
                .containsExactly(
                        "Torpedo boat from a2 to b2: hit at a2.",
                        "Patrol boat at d3: sunk.",
                        "Destroyer from a1 to c1: intact.");
        assertThat(speech.damage(hidden)).isEmpty();
        assertThat(new NoticeText(english).tell(new SpokenBoard.Survey(hidden)))
                .startsWith(
                        "Player 2's ocean, from a1 to d3",
                        "Hit and not yet sunk: a2.",
                        "Afloat: destroyer (3 cells), torpedo boat (2 cells).",
                        "Sunk: patrol boat at d3.",
                        "2 shots so far, and 10 cells left to try.")
                .last()
                .asString()
                .startsWith("Likeliest cells:");
    }

    @ParameterizedTest
    @CsvSource({
        "ONE, false, You have sunk the whole enemy fleet.",
        "TWO, false, Computer has sunk your whole fleet.",
        "TWO, true, You have resigned."
    })
    void theEndingIsWordedFromTheReadersSide(Side winner, boolean resigned, String outcome) {
        Typist player = Typist.welcomed(Language.EN)
                .type("options", "opponent", "easy", "")
                .startWithDefaults()
                .keepRandomFleet();
        Boards boards = ((View.Battle) player.scene().view()).boards();
        assertThat(EndingReport.outcome(english, boards, winner, resigned)).isEqualTo(outcome);
    }

    @Test
    void aSingleShipIsSimplyAfloatOrSunk() {
        assertThat(new NoticeText(english).tell(new EnemyLosses(new Seat(Side.TWO, Player.human("")), OCEAN.view())))
                .contains("  destroyer (3 cells)     afloat", "  patrol boat (1 cell)    sunk");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "FR, Marc, Flotte de Marc",
                "FR, Émile, Flotte d'Émile",
                "FR, \"\", Flotte du joueur 1",
                "PL, \"\", Flota gracza 1",
                "EN, Ann, Ann's fleet"
            })
    void aFleetIsNamedAfterItsOwner(Language language, String name, String title) {
        Seat owner = new Seat(Side.ONE, Player.human(name));
        Boards boards = new Boards(
                Pair.of(side -> Board.blank(owner, RULES)),
                Side.ONE,
                null,
                List.of(),
                List.of(),
                Set.of(),
                new Pair<>(0, 0),
                null,
                false);
        assertThat(new ReportText(Translations.of(language)).fleetName(boards, Side.ONE))
                .isEqualTo(title);
    }
}
