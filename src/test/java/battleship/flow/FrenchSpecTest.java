package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.game.Side;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The client's seven steps, with the phrases that they dictate. */
class FrenchSpecTest {
    private static final String[] ROWS = {"a1 droite", "a2 droite", "a3 droite", "a4 droite", "a5 droite"};

    private final Typist players = Typist.welcomed(Language.FR);

    @Test
    void step1GreetsAndAsksUntilYesOrNo() {
        assertThat(players.texts().say("greeting")).startsWith("Bonjour et bienvenue");
        assertThat(players.asked()).contains("Voulez-vous jouer").endsWith("(o/n)");
        for (String other : List.of("", "peut-être", "y", "1")) {
            assertThat(players.type(other).question()).isEqualTo("ask.WELCOME");
            players.assertTold("expected.YES_NO");
        }
        assertThat(players.dialogue().isOver()).isFalse();
        assertThat(players.type("n").dialogue().isOver()).isTrue();
    }

    @Test
    void step2AsksTheSizeUntilItIsValid() {
        assertThat(players.type("o").asked()).startsWith("Quelle taille d'océan voulez-vous ?");
        assertThat(players.type("26/10").question()).isEqualTo("ask.SIZE");
        assertThat(players.type("25/8").pressEnter().boards().rules().size()).isEqualTo(new Size(25, 8));
    }

    @Test
    void step3OffersOneShipOfEachOfFiveTypes() {
        assertThat(players.type("o").pressEnter().asked()).startsWith("Quel set de bateaux voulez-vous ?");
        players.pressEnter();
        List<String> asked = new ArrayList<>();
        for (String row : ROWS) {
            asked.add(players.asked());
            players.place(row);
        }
        assertThat(String.join("", asked))
                .containsSubsequence(
                        "porte-avions (5 cases)",
                        "croiseur (4 cases)",
                        "contre-torpilleur (3 cases)",
                        "sous-marin (3 cases)",
                        "votre torpilleur (2 cases)");
    }

    @Test
    void step3TakesACountOfEachTypeAndLoopsUntilTheSetIsValid() {
        players.agree().chooseSize("4").countShips(1, 0, 0, 0, 0, 0);
        assertThat(players.question()).isEqualTo("ask.SHIP_SET");
        assertThat(players.told()).contains("porte-avions", "trop long");

        players.countShips(0, 1, 0, 0, 2, 1);
        assertThat(players.boards().rules().ships()).hasToString("cruiser=1 torpedo-boat=2 patrol-boat=1");
    }

    @Test
    void step4SendsTheOtherAwayAndHasEachPlaceConfirmed() {
        players.type("o", "6x5").pressEnter();
        assertThat(players.told()).isEqualTo("Joueur 1, virez le joueur 2 et placez vos bateaux.");
        assertThat(players.drawn(Side.ONE)).isEqualTo("...... ...... ...... ...... ......");

        assertThat(players.type("f2").question()).isEqualTo("ask.DIRECTION");
        assertThat(players.type("gauche").asked()).contains("b2-f2").endsWith("(o/n)");
        assertThat(players.drawn(Side.ONE)).isEqualTo("...... .PPPPP ...... ...... ......");

        assertThat(players.type("n").asked()).contains("porte-avions");
        assertThat(players.type("a5 haut", "o").asked()).contains("croiseur");
        assertThat(players.drawn(Side.ONE)).isEqualTo("S..... S..... S..... S..... S.....");
    }

    @Test
    void step5CheersWipesAndCallsPlayerTwo() {
        players.startWithDefaults().place(ROWS);
        assertThat(players.told()).isEqualTo("Bravo, vous avez placé tous vos bateaux.");
        assertThat(players.openFleets()).containsExactly(Side.ONE);

        assertThat(players.pressEnter().asked()).startsWith("Joueur 2");
        assertThat(players.showsAnOcean()).isFalse();

        assertThat(players.pressEnter().told()).isEqualTo("Joueur 2, virez le joueur 1 et placez vos bateaux.");
        assertThat(players.openFleets()).containsExactly(Side.TWO);
    }

    @Test
    void step6TakesShotsInTurnUntilAFleetIsSunk() {
        startBattle();
        assertThat(players.told()).startsWith("Attention, la partie commence");
        assertThat(players.asked()).startsWith("Joueur 1, entrez les coordonnées d'un tir");
        assertThat(players.type("a5").told()).contains("touché");
        assertThat(players.asked()).startsWith("Joueur 2, entrez les coordonnées d'un tir");
        assertThat(players.type("j10").told()).contains("à l'eau");
        assertThat(players.type("b5").told()).contains("coulé", "torpilleur");

        players.fireToTheEnd();
        assertThat(players.record().game().winner()).contains(Side.ONE);
        assertThat(players.openFleets()).containsExactly(Side.ONE, Side.TWO);
    }

    @Test
    void step7ShowsOwnDamageAndEnemyDestruction() {
        startBattle();
        players.fire("a5", "a1", "b5", "b1").type("menu");
        assertThat(players.shown())
                .contains("1 Voir l'état de mes bateaux 2 Voir l'état de destruction des bateaux ennemis");

        assertThat(players.type("2").told()).containsPattern(" torpilleur \\(2 cases\\) +par le fond");

        assertThat(players.type("1").asked()).startsWith("Joueur 2, ne regardez pas");
        assertThat(players.pressEnter().shown()).containsPattern("(?i)porte-avions[^/]*2/5");

        assertThat(players.pressEnter().asked()).startsWith("Joueur 1, entrez");
    }

    private void startBattle() {
        players.startWithDefaults()
                .place(ROWS)
                .keepFleet()
                .takeTheKeyboard()
                .place(ROWS)
                .keepFleet();
    }
}
