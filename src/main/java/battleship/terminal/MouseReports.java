package battleship.terminal;

/** Reads xterm's mouse reports. */
final class MouseReports {
    private static final int MODIFIERS = 0b11100;
    private static final int LEFT = 0;
    private static final int RELEASED = 3;

    private MouseReports() {}

    /** The SGR form, such as {@code <0;10;5M}, where a final {@code m} is a release. */
    static Input sgr(String sequence) {
        String[] numbers = sequence.substring(1, sequence.length() - 1).split(";", -1);
        if (numbers.length != 3) {
            return Input.Key.OTHER;
        }
        try {
            int code = Integer.parseInt(numbers[0]) & ~MODIFIERS;
            boolean leftReleased = sequence.endsWith("m") && code == LEFT;
            return leftReleased || sequence.endsWith("M")
                    ? of(leftReleased ? RELEASED : code, Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]))
                    : Input.Key.OTHER;
        } catch (NumberFormatException e) {
            return Input.Key.OTHER;
        }
    }

    static Input of(int code, int column, int row) {
        Input.Mouse.Action action = switch (code & ~MODIFIERS) {
            case LEFT -> Input.Mouse.Action.CLICK;
            // JLine reports the right button of a Windows console as the middle one.
            case 1, 2 -> Input.Mouse.Action.RIGHT_CLICK;
            case RELEASED -> Input.Mouse.Action.RELEASE;
            case 32 -> Input.Mouse.Action.DRAG;
            case 35 -> Input.Mouse.Action.MOVE;
            case 64 -> Input.Mouse.Action.WHEEL_UP;
            case 65 -> Input.Mouse.Action.WHEEL_DOWN;
            default -> null;
        };
        return action == null || column < 1 || row < 1 ? Input.Key.OTHER : new Input.Mouse(action, column - 1, row - 1);
    }
}
