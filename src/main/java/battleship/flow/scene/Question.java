package battleship.flow.scene;

/** Everything that the game asks. */
public enum Question {
    WELCOME(Form.YES_NO),
    OPTIONS(Form.MENU),
    OPTION_VALUE(Form.MENU),
    NAME(Form.NAME),
    SIZE(Form.SIZE),
    SHIP_SET(Form.MENU),
    SHIP_COUNT(Form.COUNT),
    PLACE(Form.PLACE),
    PLACE_CELL(Form.PLACE),
    DIRECTION(Form.DIRECTION),
    CONFIRM_PLACE(Form.YES_NO),
    FLEET_READY(Form.ENTER),
    HAND_OVER(Form.ENTER),
    SHOT(Form.CELLS),
    SALVO(Form.CELLS),
    SALVO_READY(Form.CELLS),
    MENU(Form.MENU),
    LOOK_AWAY(Form.ENTER),
    OWN_FLEET(Form.ENTER),
    CONFIRM_NEW(Form.YES_NO),
    CONFIRM_RESIGN(Form.YES_NO),
    CONFIRM_QUIT(Form.YES_NO),
    REMATCH(Form.YES_NO),
    REPLAY(Form.MOVE),
    REVIEW(Form.MOVE),
    FAREWELL(Form.ENTER);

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
        ENTER
    }

    private final Form form;

    Question(Form form) {
        this.form = form;
    }

    public Form form() {
        return form;
    }

    /** Whether it interrupts another question, whose view stays as it was. */
    public boolean isAside() {
        return this == MENU || this == CONFIRM_NEW || this == CONFIRM_RESIGN || this == CONFIRM_QUIT;
    }

    /** Whether it guards a fleet from the other player, so that keys pressed beforehand must not answer it. */
    public boolean guardsSecret() {
        return this == HAND_OVER || this == LOOK_AWAY;
    }
}
