package battleship.screen.battle;

import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Pair;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.board.BoardLook;
import battleship.screen.board.OceanLayout;
import battleship.screen.board.OceanPair;
import battleship.screen.board.ShotAnimation;
import battleship.screen.board.ShotWord;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Page;
import battleship.text.Translations;
import java.util.List;

/** Animates a volley. The page still belongs to the shooter, and asks no question. */
public final class ShotPage extends Page<View.Battle> {
    private final ShotAnimation animation;
    private final OceanPair oceans;

    public ShotPage(Scene next, ShotAnimation animation, long elapsed, OceanPair oceans) {
        super(sceneOf(animation.fired(), animation.landed(elapsed), next));
        this.animation = animation;
        this.oceans = oceans;
    }

    /** Builds a scene with only the shots that have landed, so that no result is given away early. */
    private static Scene sceneOf(Notice.Fired fired, List<Shot> landed, Scene next) {
        List<Notice> notices =
                landed.isEmpty() ? List.of() : List.of(new Notice.Fired(fired.shooter(), landed, fired.before()));
        return new Scene(
                next.settings(),
                Prompt.of(Question.WAITING, fired.shooter()),
                new View.Battle(fired.before()),
                0,
                notices,
                next.invitation(),
                next.other());
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("screen.firing", animation.fired().shooter());
    }

    @Override
    public Side player() {
        return animation.fired().shooter().side();
    }

    @Override
    public String footer(Frame frame, int columns) {
        return frame.advice("keys.skip");
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        return List.of();
    }

    @Override
    public Area draw(Frame frame, Area body) {
        List<Shot> landed = animation.landed(frame.elapsed());
        Boards boards = animation.fired().before().after(player(), landed);
        Side target = animation.target();
        Coordinate watched =
                animation.fired().shots().get(Math.max(0, landed.size() - 1)).cell();
        OceanLayout layout = OceanPair.layout(frame, boards);
        BoardLook targetLook = oceans.look(boards, target, true).watching(watched);
        oceans.draw(
                frame, layout, boards, Pair.of(side -> side == target ? targetLook : oceans.look(boards, side, false)));
        return layout.prompt();
    }

    @Override
    public void drawOnTop(Frame frame, Area prompt) {
        frame.hitMap().gridOf(animation.target()).ifPresent(grid -> {
            animation.draw(frame, grid, frame.elapsed());
            new ShotWord(animation).draw(frame, grid, animation.announced(frame.elapsed()));
        });
    }
}
