package battleship.plain;

import battleship.flow.scene.View;
import battleship.text.HistoryText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes a page of the saved games, or the players' records.
 *
 * @param speech sentences take the place of tables
 */
record HistoryTables(TextPage page, Translations texts, boolean speech) {
    void write(View.SavedGames view) {
        HistoryText words = new HistoryText(texts);
        List<Integer> numbers = view.numbersOnPage();
        if (numbers.isEmpty()) {
            page.say(texts.say("games.none"), Ink.STRONG);
        } else {
            page.say(
                    texts.say(
                            view.pages() > 1 ? "games.page" : "games.count",
                            view.library().games().size(),
                            view.page(),
                            view.pages()),
                    Ink.ACCENT);
        }
        if (speech) {
            numbers.forEach(number -> page.say(words.describe(number, view.game(number)), Ink.PLAIN));
        } else if (!numbers.isEmpty()) {
            table(
                    words.columns(),
                    numbers.stream()
                            .map(number -> words.row(number, view.game(number)))
                            .toList());
        }
        if (view.page() == 1) {
            view.library().unreadable().forEach(bad -> page.say(words.unreadable(bad), Ink.ERROR));
        }
    }

    private void table(List<String> headings, List<List<String>> rows) {
        List<List<String>> folded = TextLayout.foldedTable(
                Stream.concat(Stream.of(headings), rows.stream()).toList(), page.columns());
        folded.get(0).forEach(line -> page.say(line, Ink.STRONG));
        folded.subList(1, folded.size()).forEach(page::sayAll);
    }

    void write(View.PlayerRecords view) {
        HistoryText words = new HistoryText(texts);
        if (view.totals().isEmpty()) {
            page.say(texts.say("records.none"), Ink.STRONG);
        } else if (speech) {
            page.sayAll(words.spokenRecords(view));
        } else {
            for (HistoryText.Section section : words.records(view, page.columns())) {
                page.say(section.heading(), Ink.ACCENT);
                page.sayAll(section.rows());
                page.gap();
            }
        }
    }
}
