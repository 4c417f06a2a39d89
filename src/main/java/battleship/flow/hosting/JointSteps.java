package battleship.flow.hosting;

import battleship.flow.CurrentGame;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.battle.Battle;
import battleship.flow.battle.GameOver;
import battleship.flow.battle.Waiting;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.flow.setup.Welcome;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the steps that depend on both players, such as starting the battle once both fleets are placed. */
public record JointSteps(Phase host, Phase guest) {
    /** Whether both are in the same game, so that a move by one concerns the other. */
    public boolean shareGame() {
        return host.playing() != null
                && guest.playing() != null
                && host.session().games() == guest.session().games();
    }

    /** The steps to take now, the host's first. Call it again afterwards, because more may have become due. */
    public Map<Side, Step> due() {
        Map<Side, Step> steps = new EnumMap<>(Side.class);
        CurrentGame hosted = host.playing();
        CurrentGame joined = guest.playing();
        if (joined != null && !joined.game().isOver() && !shareGame()) {
            steps.put(
                    Session.GUEST,
                    Step.to(new AwaitingGame(new Welcome(guest.session())), Message.news("hostStartsOver")));
        } else if (hosted != null && joined != null && hasPlaced(host) && hasPlaced(guest)) {
            steps.put(Session.HOST, Battle.open(hosted));
            steps.put(Session.GUEST, Battle.open(joined));
        } else if (guest instanceof AwaitingGame && hosted != null && !shareGame()) {
            steps.put(Session.GUEST, join(hosted));
        } else if (guest instanceof AwaitingGame && host instanceof AwaitingGame) {
            steps.put(Session.HOST, host.session().newGame(host));
        }
        return steps;
    }

    public Phase phase(Side side) {
        return side == Session.HOST ? host : guest;
    }

    /** What the opponent should be told about this side: that it has joined or become ready since the earlier state. */
    public List<Notice> newsOf(Side side, JointSteps earlier) {
        List<Notice> news = new ArrayList<>();
        CurrentGame current = phase(side).playing();
        if (side == Session.GUEST && current != null && earlier.guest.session().games() == 0) {
            news.add(Message.aside("otherPlayer.JOINED", current.seat(side)));
        }
        if (earlier.readiness(side).isEmpty()) {
            readiness(side).ifPresent(news::add);
        }
        return news;
    }

    /** A notice that this side has placed its fleet or wants another game, if it is waiting for either reason. */
    public Optional<Notice> readiness(Side side) {
        Phase phase = phase(side);
        CurrentGame current = phase.playing();
        if (current == null || !shareGame() || !(hasPlaced(phase) || phase instanceof AwaitingGame)) {
            return Optional.empty();
        }
        Seat seat = current.seat(side);
        if (hasPlaced(phase)) {
            return Optional.of(Message.aside("otherPlayer.PLACED_FLEET", seat));
        }
        return Optional.of(Message.aside(
                current.record().awaitsNextGame() ? "otherPlayer.WANTS_NEXT_GAME" : "otherPlayer.WANTS_REMATCH", seat));
    }

    private static boolean hasPlaced(Phase phase) {
        return phase.beneathMenu() instanceof Waiting waiting && waiting.forFleet();
    }

    /** Puts the guest in the host's game under the guest's own name, and announces the rules if they have changed. */
    private Step join(CurrentGame hosted) {
        Session session = guest.session().following(hosted);
        GameRecord record = hosted.record();
        if (record.game().isOver()) {
            return Step.to(new GameOver(new CurrentGame(session, record, List.of())));
        }
        Player player = guest.session().settings().players().get(Session.GUEST);
        Step step = new CurrentGame(session, record.with(Session.GUEST, player), List.of()).proceed();
        Rules rules = session.rules();
        Message described = Message.news("rules", rules.size(), rules.ships(), rules.stated());
        return rules.equals(guest.session().rules()) ? step : step.tellingFirst(Message.news("newRules", described));
    }
}
