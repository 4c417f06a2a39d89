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

/** Looks at the phases of both sides, and finds the steps that take the two of them to agree. */
public record JointSteps(Phase host, Phase guest) {
    /** Whether both are in the same game, so that a move by one concerns the other. */
    public boolean shareGame() {
        return host.playing() != null
                && guest.playing() != null
                && host.session().games() == guest.session().games();
    }

    /** The steps that are due now, the host's first. Taking them may make others due. */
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

    /** What to tell the other side of this one, since an earlier look: that it has joined, or has come to wait. */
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

    /** That this side waits for the other, with its fleet or for another game. */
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

    /** The guest brings a name to a game that is not over, and is told of rules other than those last seen. */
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
        return rules.equals(guest.session().rules()) ? step : step.after(Message.news("newRules", described));
    }
}
