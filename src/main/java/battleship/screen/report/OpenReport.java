package battleship.screen.report;

import battleship.flow.report.Block;
import battleship.flow.report.Help;
import battleship.flow.scene.Notice;
import battleship.flow.scene.View;
import battleship.loop.Event;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.ListWidget;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import battleship.text.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A report in front of the page. The list keeps how far it is scrolled. */
public record OpenReport(Notice.Report report, ListWidget list) {
    public OpenReport(Notice.Report report) {
        this(report, ListWidget.toRead());
    }

    /** Scrolls the report if the key or the wheel does that, and tells whether it did. */
    public boolean scrollWith(Event.Pressed pressed, HitMap map) {
        if (pressed.input() instanceof Input.Mouse mouse) {
            return list.follow(mouse, map.list());
        }
        Keys keys = new Keys();
        list.bind(keys, map.list(), () -> {});
        keys.press(pressed);
        return keys.binds(pressed.input());
    }

    public String footer(Frame frame) {
        return frame.advice(frame.hitMap().list().hidden() > 0 ? "keys.longReport" : "keys.report");
    }

    /**
     * What the report says. The help also gets the page's keys and the marks of its oceans, ahead of the commands.
     *
     * @param uncovered draws the page as it is without the report
     */
    public List<Block> blocks(Translations texts, Page<?> page, Supplier<Frame> uncovered) {
        List<Block> blocks = new ArrayList<>(report.blocks(texts));
        if (report instanceof Help) {
            Frame frame = uncovered.get();
            Block commands = blocks.remove(blocks.size() - 1);
            blocks.add(new Block.Heading(texts.say("help.keys")));
            blocks.add(new Block.Table(
                    page.keys(frame.hitMap()).help(frame).stream().map(List::of).toList()));
            if (page.scene().view() instanceof View.WithBoards view
                    && !frame.grids().isEmpty()) {
                blocks.add(new Block.Heading(texts.say("help.marks")));
                blocks.add(new Block.Marks(
                        view.boards().rules(), frame.grids().get(0).shape().height() > 1));
            }
            blocks.add(new Block.Heading(texts.say("help.commands")));
            blocks.add(commands);
        }
        return blocks;
    }
}
