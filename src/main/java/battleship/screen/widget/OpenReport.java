package battleship.screen.widget;

import battleship.flow.scene.Notice;
import battleship.terminal.input.Input;
import java.util.Optional;

/** A report in front of the page, with that many of its lines scrolled out above. */
public record OpenReport(Notice.Report report, int top) {
    /** Empty if the input does not scroll it. */
    public Optional<OpenReport> scrolledBy(Input input, Scroll.Window window) {
        int lines = input instanceof Input.Mouse mouse
                ? Scroll.notches(mouse)
                : input == Input.Key.UP ? -1 : input == Input.Key.DOWN ? 1 : 0;
        return lines == 0 || window.hidden() == 0
                ? Optional.empty()
                : Optional.of(new OpenReport(report, Math.max(0, Math.min(window.hidden(), top + lines))));
    }
}
