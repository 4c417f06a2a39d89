package battleship.screen;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.terminal.input.Input;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each key does. A key either changes the desk or completes an answer. */
final class Keys {
    /** Presses closer than this come from a key that is held down. */
    private static final int ARROW_REPEAT_MILLIS = 120;

    /** Keyboards wait up to this long before they start to repeat. */
    private static final int ENTER_REPEAT_MILLIS = 700;

    private static final int PAGE = 5;

    private final Desk desk;
    private Input.Key previous = Input.Key.OTHER;
    private long previousAt;
    private boolean enterFired;

    Keys(Desk desk) {
        this.desk = desk;
    }

    void type(String text) {
        desk.closeReport();
        desk.input().append(text);
        followTyping();
    }

    @Nullable
    Intent press(Input.Key key, Frame frame, long now) {
        long sinceSame = key == previous ? now - previousAt : Long.MAX_VALUE;
        previous = key;
        previousAt = now;
        enterFired = enterFired && sinceSame < ENTER_REPEAT_MILLIS;
        if (desk.report() != null) {
            return dismissReport(key);
        }
        return switch (key) {
            case ENTER -> enter(frame);
            case UP, DOWN, LEFT, RIGHT -> arrow(Direction.valueOf(key.name()), frame, sinceSame < ARROW_REPEAT_MILLIS);
            case HOME, END, PAGE_UP, PAGE_DOWN -> jump(key);
            case TAB, BACK_TAB -> tab(frame, key == Input.Key.TAB ? 1 : -1);
            case ESCAPE -> desk.input().isEmpty() ? escape(frame) : edit(key);
            case BACKSPACE, ERASE_LINE, ERASE_WORD -> edit(key);
            case HELP -> Command.HELP;
            default -> null;
        };
    }

    /** After a typed menu entry, Enter is the empty line that also leaves the menu, as it is in line mode. */
    private @Nullable Intent dismissReport(Input.Key key) {
        if (key != Input.Key.OTHER) {
            desk.closeReport();
        }
        boolean leavesMenu =
                key == Input.Key.ENTER && desk.scene().question() == Question.MENU && desk.focus() == Command.BACK;
        return leavesMenu ? Command.ENTER : null;
    }

    private @Nullable Intent edit(Input.Key key) {
        if (key == Input.Key.BACKSPACE) {
            desk.input().backspace();
            followTyping();
        } else {
            desk.input().clear();
        }
        return null;
    }

    /** The cursor shows the cell being typed. */
    private void followTyping() {
        Intent typed = desk.mode().playsOnBoard() ? desk.input().peek(desk.scene()) : null;
        Coordinate cell = typed instanceof Intent.Place place
                ? place.start()
                : typed instanceof Intent.Fire fire
                        ? fire.cells().get(fire.cells().size() - 1)
                        : null;
        if (cell != null && desk.size().contains(cell)) {
            desk.focus(null);
            desk.pointAt(cell);
        }
    }

    private @Nullable Intent enter(Frame frame) {
        if (!desk.input().isEmpty()) {
            Intent typed = desk.input().read(desk.scene());
            desk.resetFocus();
            return typed;
        }
        if (enterFired && desk.scene().question() == Question.REMATCH) {
            // The key that won the game is still down.
            return null;
        }
        if (desk.focus() != null) {
            return desk.focus() instanceof ShipType
                    ? Command.ENTER
                    : frame.focused().map(Control::press).orElse(Command.ENTER);
        }
        return switch (desk.mode()) {
            case PLACE -> new Intent.Drop(desk.cursor(), desk.heading());
            case AIM -> fire();
            default -> escape(frame);
        };
    }

    private @Nullable Intent fire() {
        boolean backOnAPick = desk.hasMoved() && desk.boards().focused().aimed().contains(desk.cursor());
        if (desk.scene().question() == Question.SALVO_READY && !backOnAPick) {
            enterFired = true;
            return Command.FIRE;
        }
        if (!desk.hasAimed()) {
            desk.complain("screen.aimFirst");
            return null;
        }
        enterFired = true;
        return new Intent.Pick(desk.cursor());
    }

    private @Nullable Intent arrow(Direction direction, Frame frame, boolean held) {
        boolean sideways = direction.columnStep() != 0;
        int step = direction.columnStep() + direction.rowStep();
        if (desk.scene().view() instanceof View.OceanSize sizing) {
            return SizePage.stretch(sizing.offered(), direction.columnStep(), direction.rowStep());
        }
        if (desk.mode() == Mode.REPLAY) {
            return sideways ? (step > 0 ? Command.NEXT : Command.PREVIOUS) : scroll(direction);
        }
        if (desk.focus() == null) {
            // A held key stops at the edge; a fresh press steps off the ocean and onto the buttons.
            if (direction == Direction.DOWN
                    && !held
                    && desk.cursor().row() == desk.size().height() - 1) {
                return moveFocus(frame, 1);
            }
            desk.aim(desk.cursor().step(direction, 1));
            return null;
        }
        if (direction == Direction.UP && desk.mode() != Mode.CHOOSE) {
            desk.focus(null);
            return null;
        }
        Control control = frame.focused().orElse(null);
        if (sideways && control != null && control.less() != null) {
            return step < 0 ? control.less() : control.more();
        }
        return moveFocus(frame, step);
    }

    private @Nullable Intent scroll(Direction direction) {
        desk.viewport(desk.ocean()).scroll(direction, 1, desk.size());
        return null;
    }

    private @Nullable Intent jump(Input.Key key) {
        Direction direction = switch (key) {
            case HOME -> Direction.LEFT;
            case END -> Direction.RIGHT;
            case PAGE_UP -> Direction.UP;
            default -> Direction.DOWN;
        };
        if (desk.mode() == Mode.REPLAY) {
            return direction.columnStep() + direction.rowStep() < 0 ? Command.FIRST : Command.SUMMARY;
        }
        if (desk.focus() == null) {
            desk.aim(desk.cursor().step(direction, direction.rowStep() == 0 ? Size.MAX_SIDE : PAGE));
        }
        return null;
    }

    private @Nullable Intent tab(Frame frame, int step) {
        if (desk.focus() == null && desk.mode() == Mode.PLACE && step > 0) {
            desk.turnShip();
        } else if (desk.focus() == null && desk.mode() == Mode.SURVEY) {
            if (desk.scene().view() instanceof View.Ending) {
                desk.browseOtherOcean();
            }
        } else {
            return moveFocus(frame, step);
        }
        return null;
    }

    private @Nullable Intent escape(Frame frame) {
        Prompt prompt = desk.scene().prompt();
        if (desk.mode().playsOnBoard() && desk.focus() != null) {
            desk.focus(null);
            return null;
        }
        return switch (desk.mode()) {
            case PLACE -> moveFocus(frame, 1);
            case AIM -> Command.MENU;
            default -> {
                boolean browsing = desk.focus() == null;
                boolean leavable = prompt.question().isDialog()
                        || prompt.question() == Question.OWN_FLEET
                        || prompt.commands().contains(Command.BACK);
                desk.resetFocus();
                yield !browsing && leavable && prompt.question() != Question.FLEET_READY ? Command.BACK : null;
            }
        };
    }

    private @Nullable Intent moveFocus(Frame frame, int step) {
        List<Object> ids = new ArrayList<>();
        for (Control control : frame.controls()) {
            if (control.id() != null) {
                ids.add(control.id());
            }
        }
        int current = ids.indexOf(desk.focus());
        desk.focus(ids.get(current < 0 ? 0 : Math.floorMod(current + step, ids.size())));
        return null;
    }
}
