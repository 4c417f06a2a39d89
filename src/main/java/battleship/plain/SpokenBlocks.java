package battleship.plain;

import battleship.flow.report.Block;
import battleship.flow.report.SpokenBoard;
import battleship.text.Translations;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the blocks of a report into sentences for a screen reader. */
record SpokenBlocks(Translations texts) {
    List<Block> read(List<? extends Block> blocks) {
        return blocks.stream().flatMap(this::read).toList();
    }

    private Stream<Block> read(Block block) {
        if (block instanceof Block.Table table) {
            return table.rows().stream().map(row -> new Block.Paragraph(row(table.headings(), row)));
        } else if (block instanceof Block.Ships ships) {
            return read(ships.table());
        } else if (block instanceof Block.Race race) {
            return read(race.table());
        } else if (block instanceof Block.Ocean ocean) {
            return ocean.spokenInstead() == null
                    ? new SpokenBoard.Survey(ocean.board()).blocks(texts).stream()
                    : Stream.of(new Block.Paragraph(ocean.spokenInstead()));
        } else if (block instanceof Block.Chart chart) {
            return Stream.of(new Block.Paragraph(chart.bars().stream()
                    .map(bar -> bar.value() + " " + bar.label())
                    .collect(Collectors.joining(", "))));
        }
        return Stream.of(block);
    }

    /** A listener cannot glance up at the headings, so each cell is read with its own. Empty cells are skipped. */
    private String row(List<String> headings, List<String> cells) {
        if (headings.isEmpty()) {
            List<String> said = cells.stream().filter(cell -> !cell.isEmpty()).toList();
            return said.size() < 2
                    ? texts.name(said)
                    : texts.say("speech.entry", said.get(0), said.subList(1, said.size()));
        }
        StringJoiner sentences = new StringJoiner(" ").add(cells.get(0) + ".");
        for (int column = 1; column < cells.size(); column++) {
            if (!cells.get(column).isEmpty()) {
                sentences.add(texts.say("speech.entry", headings.get(column), cells.get(column)));
            }
        }
        return sentences.toString();
    }
}
