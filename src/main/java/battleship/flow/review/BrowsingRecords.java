package battleship.flow.review;

import battleship.flow.Command;
import battleship.flow.Effect;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.report.PlayerPage;
import battleship.flow.report.Records;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.record.GameList;
import battleship.record.Totals;

/**
 * The table of all players' records, or one player's page.
 *
 * @param number the number of the player shown, counting from 1, or {@link #ALL_PLAYERS}
 */
record BrowsingRecords(Phase behind, Records records, int number, View.Reading view) implements Phase.InFront {
    private static final int ALL_PLAYERS = 0;

    static Step open(GameList list, Phase behind) {
        Records records = Records.of(list);
        return Step.to(new BrowsingRecords(behind, records, ALL_PLAYERS, new View.Reading(records)));
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(
                players() == 0 ? Question.NO_RECORDS : number == ALL_PLAYERS ? Question.RECORDS : Question.PLAYER_PAGE);
        prompt = hasNextPage() ? prompt.offering(Command.NEXT) : prompt;
        return prompt.offering(Command.BACK).preferring(Command.BACK);
    }

    /** The first page follows the last, so there is a next page unless the only player's page is already open. */
    private boolean hasNextPage() {
        return players() > (number == ALL_PLAYERS ? 0 : 1);
    }

    private int players() {
        return records.players().size();
    }

    @Override
    public Step on(Intent intent) {
        if (intent.leaves()) {
            return Step.to(number == ALL_PLAYERS ? behind : showing(ALL_PLAYERS, records));
        } else if (intent == Command.NEXT && hasNextPage()) {
            return openPage(number % players() + 1);
        } else if (intent instanceof Intent.Numeral player) {
            return player.value() >= 1 && player.value() <= players()
                    ? openPage(player.value())
                    : stay(Message.problem("outOfRange", 1, players()));
        }
        return reject(intent);
    }

    private Step openPage(int page) {
        Totals player = records.players().get(page - 1);
        return Step.to(this)
                .doing(
                        Effect.Timing.BEFORE_SCENE,
                        services -> Step.to(
                                showing(page, new PlayerPage(player, services.profileOf(player.competitor())))));
    }

    private BrowsingRecords showing(int page, Notice.Report report) {
        return new BrowsingRecords(behind, records, page, new View.Reading(report));
    }
}
