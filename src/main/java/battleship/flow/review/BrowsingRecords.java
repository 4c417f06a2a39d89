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

/** The players' records, and each player's own page. The number is that of the player shown, or 0. */
record BrowsingRecords(Phase behind, Records records, int number, View.Reading view) implements Phase.InFront {
    static Step open(GameList list, Phase behind) {
        Records records = Records.of(list);
        return Step.to(new BrowsingRecords(behind, records, 0, new View.Reading(records)));
    }

    @Override
    public Prompt prompt() {
        Prompt prompt =
                Prompt.of(players() == 0 ? Question.NO_RECORDS : number == 0 ? Question.RECORDS : Question.PLAYER_PAGE);
        prompt = hasNextPage() ? prompt.offering(Command.NEXT) : prompt;
        return prompt.offering(Command.BACK).preferring(Command.BACK);
    }

    /** The pages go round, so only a lone player's has none after it. */
    private boolean hasNextPage() {
        return players() > (number == 0 ? 0 : 1);
    }

    private int players() {
        return records.players().size();
    }

    @Override
    public Step on(Intent intent) {
        if (intent.leaves()) {
            return Step.to(number == 0 ? behind : showing(0, records));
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
