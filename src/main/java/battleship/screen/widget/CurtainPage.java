package battleship.screen.widget;

import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.BigText;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hand-over screen. It hides both oceans, and calls a player to the keyboard in large letters of their colour. */
public final class CurtainPage extends Page<View.Curtain> {
    private static final int TEXT_ROWS = 5;

    public CurtainPage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return view().called() == null ? "" : texts.say("screen.secret");
    }

    @Override
    public @Nullable Side player() {
        Seat called = view().called();
        return called == null ? null : called.side();
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        return List.of();
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Seat called = view().called();
        Area room = body.above(Footer.USUAL_ROWS);
        List<String> name = called == null
                ? List.of()
                : BigText.lines(frame.texts().name(called), room.above(TEXT_ROWS), frame.style());
        Area page = room.centre(room.width(), name.size() + TEXT_ROWS);
        BigText.draw(frame.canvas(), page.top(name.size()), name, frame.highlight(), frame.style());
        List<String> advice =
                TerminalText.wrap(new PromptText(frame.texts()).advice(scene().prompt()), room.width() - 4);
        frame.centre(page.below(name.size() + 1), advice, Ink.STRONG);
        return Footer.under(page.above(TEXT_ROWS - 2), body);
    }
}
