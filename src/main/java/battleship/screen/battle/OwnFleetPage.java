package battleship.screen.battle;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.screen.board.BoardLook;
import battleship.screen.board.Grid;
import battleship.screen.board.OceanPair;
import battleship.screen.board.SoloLayout;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Frame;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's own ships, beside the list of their damage. */
public final class OwnFleetPage extends Page<View.OwnFleet> {
    private final Viewport viewport;

    public OwnFleetPage(Scene scene) {
        super(scene);
        this.viewport = new Viewport(view().boards().rules().size());
        view().boards().focused().lastShots().forEach(viewport::moveTo);
    }

    @Override
    public void onLayout(Layout layout) {
        layout.grids().forEach(viewport::startFrom);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say(view().isSecret() ? "screen.secret" : "screen.damage");
    }

    @Override
    public Side player() {
        return view().boards().focus();
    }

    @Override
    public String keys(Frame frame) {
        return frame.grids().stream().allMatch(Grid::isWhole) ? "curtain" : "lookAround";
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        SoloLayout layout = SoloLayout.of(body, view().boards().rules().size());
        BoardLook look = BoardLook.of(view().boards().focused(), viewport, true)
                .withCursor(layout.overview().height() > 0 ? player() : null);
        layout.drawOcean(frame, look, OceanPair.title(frame.texts(), view().boards(), player()), "");
        List<String> damage = new ReportText(frame.texts()).damage(view().ocean());
        Area list = layout.list().below(1);
        for (int i = 0; i < Math.min(damage.size(), list.height()); i++) {
            boolean cut = i == list.height() - 1 && damage.size() > list.height();
            String line = damage.get(i);
            frame.canvas()
                    .write(
                            list.row(i),
                            cut
                                    ? frame.texts().say("damage.more", damage.size() - i)
                                    : TextLayout.widest(damage) > list.width() ? line.replaceAll(" +", " ") : line,
                            Ink.PLAIN);
        }
        return layout.prompt();
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        if (key == Input.Key.ESCAPE && !isTyping()) {
            return Command.BACK;
        }
        return !layout.grids().get(0).isWhole() && viewport.move(key) ? null : super.onKey(key, repeated, layout);
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        return viewport.scrollWith(mouse, layout.grids().get(0)) ? null : super.onMouse(mouse, layout);
    }
}
