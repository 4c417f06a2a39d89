package battleship.flow.phase.remote;

import battleship.flow.CurrentGame;
import battleship.flow.Session;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.battle.Battle;
import battleship.flow.phase.battle.GameOver;
import battleship.flow.phase.battle.Waiting;
import battleship.flow.phase.setup.Welcome;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Notice.OtherPlayer.Act;
import battleship.game.Player;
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
                    Step.to(new AwaitingGame(new Welcome(guest.session())), Notice.News.HOST_STARTS_OVER));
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
            news.add(new Notice.OtherPlayer(current.seat(side), Act.JOINED));
        }
        if (earlier.readiness(side).isEmpty()) {
            readiness(side).ifPresent(news::add);
        }
        return news;
    }

    /** That this side waits for the other, with its fleet or for another game. */
    public Optional<Notice.Aside> readiness(Side side) {
        Phase phase = phase(side);
        CurrentGame current = phase.playing();
        if (current == null || !shareGame() || !(hasPlaced(phase) || phase instanceof AwaitingGame)) {
            return Optional.empty();
        }
        Act wish = current.record().awaitsNextGame() ? Act.WANTS_NEXT_GAME : Act.WANTS_REMATCH;
        Act act = hasPlaced(phase) ? Act.PLACED_FLEET : wish;
        return Optional.of(new Notice.OtherPlayer(current.seat(side), act));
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
        return session.rules().equals(guest.session().rules())
                ? step
                : step.after(new Notice.NewRules(session.rules()));
    }
}
