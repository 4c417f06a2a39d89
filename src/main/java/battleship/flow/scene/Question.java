package battleship.flow.scene;

/** Every question that the game asks. Each has its text under {@code ask.NAME} in the text files. */
public enum Question {
    WELCOME(Form.YES_NO, Kind.PAGE),
    JOIN(Form.YES_NO, Kind.PAGE),
    OPTIONS(Form.MENU, Kind.PAGE),
    OPTION_VALUE(Form.MENU, Kind.PAGE),
    NAME(Form.NAME, Kind.PAGE),
    SIZE(Form.SIZE, Kind.PAGE),
    SHIP_SET(Form.MENU, Kind.PAGE),
    SHIP_COUNT(Form.COUNT, Kind.PAGE),
    PLACE(Form.PLACE, Kind.PAGE),
    PLACE_CELL(Form.PLACE, Kind.PAGE),
    NEW_PLACE(Form.PLACE, Kind.PAGE),
    DIRECTION(Form.DIRECTION, Kind.PAGE),
    CONFIRM_PLACE(Form.YES_NO, Kind.PAGE),
    FLEET_READY(Form.ENTER, Kind.PAGE),
    HAND_OVER(Form.ENTER, Kind.CURTAIN),
    SHOT(Form.CELLS, Kind.PAGE),
    SALVO(Form.CELLS, Kind.PAGE),
    SALVO_READY(Form.CELLS, Kind.PAGE),
    WAITING(Form.CELLS, Kind.PAGE),
    WAITING_FOR_FLEET(Form.CELLS, Kind.PAGE),
    WAITING_FOR_GAME(Form.ENTER, Kind.PAGE),
    MENU(Form.MENU, Kind.DIALOG),
    LOOK_AWAY(Form.ENTER, Kind.CURTAIN),
    OWN_FLEET(Form.ENTER, Kind.PAGE),
    CONFIRM_NEW(Form.YES_NO, Kind.DIALOG),
    CONFIRM_GIVE_UP_MATCH(Form.YES_NO, Kind.DIALOG),
    CONFIRM_RESET(Form.YES_NO, Kind.DIALOG),
    CONFIRM_RESET_MATCH(Form.YES_NO, Kind.DIALOG),
    CONFIRM_RESIGN(Form.YES_NO, Kind.DIALOG),
    CONFIRM_QUIT(Form.YES_NO, Kind.DIALOG),
    CONFIRM_QUIT_MATCH(Form.YES_NO, Kind.DIALOG),
    CONFIRM_LEAVE(Form.YES_NO, Kind.DIALOG),
    REMATCH(Form.YES_NO, Kind.RESULT),
    NEXT_GAME(Form.YES_NO, Kind.RESULT),
    NEW_MATCH(Form.YES_NO, Kind.RESULT),
    ADVICE(Form.MOVE, Kind.PAGE),
    REPLAY(Form.MOVE, Kind.PAGE),
    RETRY(Form.CELLS, Kind.PAGE),
    RETRY_SOLVED(Form.CELLS, Kind.PAGE),
    REVIEW(Form.MOVE, Kind.PAGE),
    SAVED_GAMES(Form.MENU, Kind.PAGE),
    NO_SAVED_GAMES(Form.ENTER, Kind.PAGE),
    GAME_ACTION(Form.COMMAND, Kind.DIALOG),
    CONFIRM_DELETE(Form.YES_NO, Kind.DIALOG),
    RECORDS(Form.MENU, Kind.PAGE),
    NO_RECORDS(Form.ENTER, Kind.PAGE),
    PLAYER_PAGE(Form.MENU, Kind.PAGE),
    FAREWELL(Form.ENTER, Kind.PAGE);

    /** The kind of answer that a question expects, beside command words. */
    public enum Form {
        YES_NO,
        MENU,
        NAME,
        SIZE,
        COUNT,
        PLACE,
        DIRECTION,
        CELLS,
        MOVE,
        COMMAND,
        ENTER
    }

    /** How a question relates to the screens before and after it. */
    public enum Kind {
        PAGE,
        /** It interrupts another question, whose view stays behind it. */
        DIALOG,
        /** A hand-over screen before a secret fleet. Keys pressed before it appears are dropped. */
        CURTAIN,
        /** The result of a game. An Enter or a click from before it appears is dropped, so that it is seen. */
        RESULT
    }

    private final Form form;
    private final Kind kind;

    Question(Form form, Kind kind) {
        this.form = form;
        this.kind = kind;
    }

    public Form form() {
        return form;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isDialog() {
        return kind == Kind.DIALOG;
    }

    public boolean isCurtain() {
        return kind == Kind.CURTAIN;
    }

    /** Whether the player is waiting for the opponent. */
    public boolean isWaiting() {
        return this == WAITING || this == WAITING_FOR_FLEET || this == WAITING_FOR_GAME;
    }
}
