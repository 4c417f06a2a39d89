package battleship.plain;

import battleship.flow.Dialogue;
import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.settings.DisplayMode;
import battleship.loop.EffectRunner;
import battleship.loop.Event;
import battleship.loop.FrontEnd;
import battleship.loop.GameLoop;
import battleship.loop.LongWork;
import battleship.loop.ScriptedEvents;
import battleship.record.Autosave;
import battleship.terminal.Input;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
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
    private boolean unread;

    private Scene scene;

    ScriptedTerminal(Function<Shown, Result> player) {
        this.player = player;
    }

    void run(Dialogue dialogue, Autosave autosave, Style style, boolean speech) {
        LineMode mode =
                new LineMode(this, new ScriptedEvents(), style, speech ? DisplayMode.SPEECH : DisplayMode.LINES);
        FrontEnd watched = new FrontEnd() {
            @Override
            public void show(Scene next) {
                scene = unread ? next.after(scene) : next;
                unread = true;
                mode.show(next);
            }

            @Override
            public Event await() {
                return mode.await();
            }

            @Override
            public Optional<Intent> interpret(Event event) {
                return mode.interpret(event);
            }

            @Override
            public void finish() {
                mode.finish();
            }

            @Override
            public void reached(LongWork work, int done, int total) {
                mode.reached(work, done, total);
            }
        };
        new GameLoop(dialogue, watched, new EffectRunner(autosave)).run();
    }

    /** The page before the first answer, and the page after each. */
    static List<Shown> play(Dialogue dialogue, Style style, boolean speech, Script script) {
        List<Shown> pages = new ArrayList<>();
        Iterator<String> next = script.answers().iterator();
        ScriptedTerminal terminal = new ScriptedTerminal(page -> {
            pages.add(page);
            return next.hasNext() ? new Result.Line(next.next()) : Result.None.ENDED;
        });
        terminal.run(dialogue, Autosave.off(), style, speech);
        return pages;
    }

    static Shown after(Dialogue dialogue, Script script) {
        return play(dialogue, Dialogues.BARE, false, script).get(script.length());
    }

    Scene lastScene() {
        return scene;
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
    public void printTemporary(String line) {}

    @Override
    public Result read(String prompt, List<String> completions, Supplier<Input> keys) {
        print(List.of(prompt));
        Shown page = new Shown(scene, text.toString(), lasting.toString());
        unread = false;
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
