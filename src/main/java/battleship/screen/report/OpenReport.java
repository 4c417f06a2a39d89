package battleship.screen.report;

import battleship.flow.report.Block;
import battleship.flow.report.Help;
import battleship.flow.scene.Notice;
import battleship.flow.scene.View;
import battleship.loop.Event;
import battleship.screen.art.Area;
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

/** A report that is open in front of the page. {@code list} remembers how far it is scrolled. */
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
     * Draws the report in a box in the middle of the room.
     *
     * @param uncovered draws the page without the report, so that the help can list that page's keys
     */
    public void draw(Frame frame, Area room, Supplier<Frame> uncovered) {
        List<Block> blocks = report instanceof Help ? helpOn(uncovered.get()) : report.blocks(frame.texts());
        Area inside = ReportBox.draw(frame, room, blocks, list, 1);
        frame.canvas().centre(inside.lastRows(1), "[" + frame.texts().say("button.close") + "]", frame.highlight());
    }

    /** The help, with the page's keys and the marks on its oceans inserted before the list of commands. */
    private List<Block> helpOn(Frame frame) {
        Translations texts = frame.texts();
        Page<?> page = frame.page();
        List<Block> blocks = new ArrayList<>(report.blocks(texts));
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
        return blocks;
    }
}
