package battleship.hosting;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Message;
import battleship.flow.Series;
import battleship.loop.Driver;
import battleship.loop.FrontEnd;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Drives an ordinary dialogue, and becomes its host if its player chooses a guest as the opponent. */
public final class HostOnRequest implements Driver, AutoCloseable {
    public interface Opener {
        Host open() throws PortUnavailable;
    }

    private final Opener opener;
    private Driver current;
    private @Nullable Series requested;
    private @Nullable Host host;

    public HostOnRequest(Driver local, Opener opener) {
        this.current = local;
        this.opener = opener;
    }

    @Override
    public void start(FrontEnd frontEnd) {
        current.start(frontEnd);
    }

    @Override
    public void step(Function<Dialogue, List<Effect>> input, FrontEnd frontEnd) {
        current.step(input.andThen(this::noteRequest), frontEnd);
        Series series = requested;
        requested = null;
        if (series != null) {
            Message outcome = startHosting(series);
            current.step(dialogue -> dialogue.receive(outcome), frontEnd);
        }
    }

    private List<Effect> noteRequest(List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect instanceof Effect.StartHosting request) {
                requested = request.series();
            }
        }
        return effects;
    }

    private Message startHosting(Series series) {
        try {
            host = opener.open();
            current = host.driver();
            return new Message.Done(series.newGame());
        } catch (PortUnavailable e) {
            return new Message.Tell(e.notice());
        }
    }

    @Override
    public void catchUp(FrontEnd frontEnd) {
        current.catchUp(frontEnd);
    }

    @Override
    public boolean isOver() {
        return current.isOver();
    }

    @Override
    public void close() {
        if (host != null) {
            host.close();
        }
    }
}
