package battleship.screen;

import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import org.jspecify.annotations.Nullable;

/** What the arrows and Enter do at a question. */
enum Mode {
    /** They move among controls. */
    CHOOSE,
    /** They stretch the ocean. */
    SIZE,
    PLACE,
    AIM,
    /** They move among buttons, or over oceans that can only be looked at. */
    SURVEY,
    REPLAY;

    static Mode of(Question question) {
        return switch (question) {
            case SIZE -> SIZE;
            case PLACE, PLACE_CELL, NEW_PLACE, DIRECTION -> PLACE;
            case SHOT, SALVO, SALVO_READY, WAITING -> AIM;
            case CONFIRM_PLACE, FLEET_READY, OWN_FLEET, REMATCH -> SURVEY;
            case REPLAY, REVIEW -> REPLAY;
            default -> CHOOSE;
        };
    }

    boolean playsOnBoard() {
        return this == PLACE || this == AIM;
    }

    /** The highlighted control when a question comes up: what an empty line means there, if it means anything. */
    static @Nullable Object firstFocus(Prompt prompt) { return prompt.preferred(); }
}
