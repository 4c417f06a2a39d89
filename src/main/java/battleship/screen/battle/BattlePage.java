package battleship.screen.battle;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.HintTaken;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.board.BoardLook;
import battleship.screen.board.OceanPair;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.OceanPage;
import battleship.terminal.Input;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page on which a player aims at the enemy's ocean, or waits for the other side's move. */
public final class BattlePage extends OceanPage<View.Battle> {
    /** The battle's question. It is remembered while a dialog asks another one. */
    private Question question;

    /** Whether the player has aimed in this turn. Until then Enter does not fire, so a stray press costs no shot. */
    private boolean aimed;

    public BattlePage(Scene scene) {
        super(scene);
        this.question = scene.question();
    }

    @Override
    protected void onScene(View.@Nullable Battle before) {
        boolean dialog = scene().question().isDialog();
        question = dialog && before != null ? question : scene().question();
        aimed &=
                before != null && before.boards().log().size() == boards().log().size() && !dialog;
        scene().notices(Notice.Fired.class).forEach(oceans()::follow);
        scene().notices(Notice.Hint.class).forEach(hint -> aimAt(hint.cells().get(0)));
    }

    private boolean isAiming() {
        return scene().prompt().preferred() == null && !scene().question().isWaiting();
    }

    @Override
    public String heading(Translations texts) {
        return question == Question.WAITING_FOR_FLEET
                ? texts.say("screen.placing", boards().seat(boards().focus()))
                : texts.say("screen.turn", boards().seat(player()));
    }

    @Override
    public Side player() {
        return boards().focus().other();
    }

    /** A single shot gets no advice, because the footer already says how to fire. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        List<NewsLine> advice = scene().question() == Question.SHOT ? List.of() : super.lines(frame);
        // The log tells a player that their friend took a hint. If there is no room for the log, the news does.
        boolean hinted = boards().isHotSeat()
                && boards().hints()
                        .contains(new HintTaken(boards().focus(), boards().log().size() - 1));
        return hinted && OceanPair.layout(frame, boards()).aside().height() < 3
                ? List.of(new NewsLine(frame.texts().say("screen.hintOf", boards().seat(boards().focus())), Ink.STRONG))
                : advice;
    }

    @Override
    public Area draw(Frame frame, Area body) {
        BoardLook target = isAiming() ? look() : look().withCursor(null);
        return drawBoth(frame, side -> side == boards().focus() ? target : oceans().look(boards(), side, false));
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        bindCursor(keys, map, isAiming() ? "aim" : Keys.UNLISTED);
        if (isOnOcean()) {
            String help = !isAiming()
                    ? Keys.UNLISTED
                    : firesSalvo() ? "fireSalvo" : question == Question.SHOT ? "fire" : "mark";
            keys.on(help, press -> fire(), Input.Key.ENTER, Keys.SPACE).answer("menu", Command.MENU, Input.Key.ESCAPE);
        }
        bindFocus(keys, "toOcean", Focus.OCEAN, Input.Key.ESCAPE);
    }

    /** The cursor shows the cell being typed. */
    @Override
    protected @Nullable Intent afterInput(@Nullable Intent intent) {
        if (isAiming() && line().peek(scene()) instanceof Intent.Fire fire) {
            Coordinate last = fire.cells().get(fire.cells().size() - 1);
            if (boards().rules().size().contains(last)) {
                pointAt(last);
            }
        }
        return intent;
    }

    /** Whether Enter fires the salvo. It does when the salvo is full, unless the player went back to unmark a cell. */
    private boolean firesSalvo() {
        boolean backOnAMark = hasMovedOn() && boards().focused().aimed().contains(cursor());
        return scene().prompt().commands().contains(Command.FIRE) && !backOnAMark;
    }

    private @Nullable Intent fire() {
        if (firesSalvo()) {
            return Command.FIRE;
        }
        if (!aimed && isAiming()) {
            complain("screen.aimFirst");
            return null;
        }
        return new Intent.Pick(cursor());
    }

    @Override
    protected @Nullable Intent onCell(Input.Mouse.Action action, Side owner, Coordinate cell) {
        boolean atTarget = isAiming() && owner == boards().focus();
        if (action == Input.Mouse.Action.MOVE && atTarget) {
            hover(cell);
        } else if (action == Input.Mouse.Action.CLICK && isAiming() && !atTarget) {
            complain("screen.ownOcean");
        } else if (action == Input.Mouse.Action.CLICK) {
            if (atTarget) {
                pointAt(cell);
            }
            return new Intent.Pick(cell);
        }
        return null;
    }

    @Override
    protected void aimAt(Coordinate cell) {
        pointAt(cell);
        aimed = true;
    }

    /** Moves the cursor, but does not count as aiming. */
    private void pointAt(Coordinate cell) {
        super.aimAt(cell);
    }
}
