package battleship.hosting;

import battleship.flow.Dialogue;
import battleship.flow.Session;
import battleship.flow.Typist;
import battleship.flow.scene.Invitation;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Games;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.hosting.ssh.Link;
import battleship.loop.EffectRunner;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A shared game between Ann, who hosts, and her guest. */
final class TwoSides {
    /** A destroyer and a torpedo boat on 5x4. */
    static final Rules SMALL = Games.rules(5, 4, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);

    static final Invitation INVITATION = new Invitation("ssh -p 1 CODE@ADDRESS", "SHA256:KEY", false, List.of());
    static final SharedGame.Terms TERMS = new SharedGame.Terms(INVITATION, List.of(), record -> {});

    final TypedSide host;

    /** In milliseconds. Only a test moves it. */
    long now;

    private final SharedGame game;

    TwoSides(Dialogue dialogue, Autosave autosave) {
        this(dialogue, new EffectRunner(autosave));
    }

    TwoSides(Dialogue dialogue, EffectRunner runner) {
        this(dialogue, runner, TERMS.onRecord());
    }

    TwoSides(Dialogue dialogue, EffectRunner runner, Consumer<GameRecord> onRecord) {
        game = new SharedGame(dialogue, runner, new SharedGame.Terms(INVITATION, List.of(), onRecord), () -> now);
        host = new TypedSide(game.seatHost(() -> {}));
    }

    TwoSides(Rules rules, Autosave autosave) {
        this(hosting(rules), autosave);
    }

    static Session session(Settings settings) {
        return Typist.series(
                        settings.given(Setting.OPPONENT, Opponent.GUEST).given(Setting.NAMES, new Pair<>("Ann", "")), 1)
                .hosting();
    }

    /** The host is asked for the first ship. */
    static Dialogue hosting(Rules rules) {
        return hosting(rules, BestOf.OFF);
    }

    static Dialogue hosting(Rules rules, BestOf match) {
        Settings settings = Settings.defaults(Language.EN)
                .offering(Setting.MATCH, match)
                .offering(rules)
                .given(Setting.SIZE, rules.size())
                .given(Setting.SHIPS, rules.ships());
        return Dialogue.host(session(settings));
    }

    TypedSide connect() {
        return connect(Link.DIRECT);
    }

    TypedSide connect(Link link) {
        return new TypedSide(game.seatGuest(Optional.empty(), link, () -> {}));
    }

    void checkLink() {
        game.checkLink();
    }

    TypedSide connect(Language language) {
        return new TypedSide(game.seatGuest(Optional.of(language), Link.DIRECT, () -> {}));
    }

    /** Returns the guest. The host's ships are at a1-c1 and a2-b2, and the guest's at e1-e3 and a4-b4. */
    TypedSide startBattle() {
        host.place("a1 right", "a2 right").keepFleet();
        return connect().agree().place("e1 down", "a4 right").keepFleet();
    }
}
