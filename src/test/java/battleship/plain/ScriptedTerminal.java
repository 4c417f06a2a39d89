package battleship.plain;

import battleship.flow.Dialogue;
import battleship.flow.scene.Scene;
import battleship.plain.io.LineDevice;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** An 80x24 terminal whose player is a function. It remembers what was shown, and what could not be taken back. */
final class ScriptedTerminal implements LineDevice {
    /**
     * What was printed between two answers, the question included.
     *
     * @param lasting the part of it that was printed outside a secret page
     */
    record Shown(Scene scene, String text, String lasting) {}

    private final Function<Shown, Result> player;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder lasting = new StringBuilder();
    private boolean secret;

    private final Supplier<Scene> scene;

    ScriptedTerminal(Supplier<Scene> scene, Function<Shown, Result> player) {
        this.scene = scene;
        this.player = player;
    }

    /** The page before the first answer, and the page after each. */
    static List<Shown> play(Dialogue dialogue, Style style, boolean speech, String... answers) {
        List<Shown> pages = new ArrayList<>();
        Iterator<String> next = List.of(answers).iterator();
        LineDevice terminal = new ScriptedTerminal(dialogue::scene, page -> {
            pages.add(page);
            return next.hasNext() ? new Result.Line(next.next()) : Result.None.ENDED;
        });
        new LineMode(terminal, style, speech).play(dialogue);
        return pages;
    }

    static Shown after(Dialogue dialogue, String... answers) {
        return play(dialogue, Dialogues.BARE, false, answers).get(answers.length);
    }

    boolean showsSecretPage() {
        return secret;
    }

    @Override
    public int columns() {
        return 80;
    }

    @Override
    public int rows() {
        return 24;
    }

    @Override
    public void print(List<String> lines) {
        for (String line : lines) {
            text.append(line).append('\n');
            lasting.append(secret ? "" : line + '\n');
        }
    }

    @Override
    public void printFleeting(String line) {}

    @Override
    public Result read(String prompt, List<String> completions, Supplier<battleship.terminal.input.Input> keys) {
        print(List.of(prompt));
        Shown page = new Shown(scene.get(), text.toString(), lasting.toString());
        text.setLength(0);
        lasting.setLength(0);
        return player.apply(page);
    }

    @Override
    public boolean isAttended() {
        return true;
    }

    @Override
    public boolean canErase() {
        return true;
    }

    @Override
    public void openSecretPage() {
        secret = true;
    }

    @Override
    public void wipe() {
        secret = false;
    }

    @Override
    public void clear() {}

}
