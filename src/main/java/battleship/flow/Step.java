package battleship.flow;

import battleship.flow.scene.Notice;
import java.util.ArrayList;
import java.util.List;

/** Where an answer leads, and what is said on the way. */
record Step(Phase next, List<Notice> notices) {
    static Step to(Phase next, Notice... notices) {
        return new Step(next, List.of(notices));
    }

    Step after(Notice... earlier) {
        List<Notice> all = new ArrayList<>(List.of(earlier));
        all.addAll(notices);
        return new Step(next, all);
    }
}
