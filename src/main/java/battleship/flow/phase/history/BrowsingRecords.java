package battleship.flow.phase.history;

import battleship.flow.Effect;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.record.library.Competitor;
import battleship.record.library.GameList;
import battleship.record.library.HeadToHead;
import battleship.record.library.Totals;
import battleship.review.Profile;
import org.jspecify.annotations.Nullable;

/** The players' records, and each player's own page. */
record BrowsingRecords(Phase behind, View.PlayerRecords view) implements Phase.InFront {
    static Step open(GameList list, Phase behind) {
        return Step.to(new BrowsingRecords(
                behind,
                new View.PlayerRecords(Totals.of(list.withoutCopies()), HeadToHead.of(list.withoutCopies()), 0, null)));
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(
                players() == 0 ? Question.NO_RECORDS : view.number() == 0 ? Question.RECORDS : Question.PLAYER_PAGE);
        prompt = hasNextPage() ? prompt.offering(Command.NEXT) : prompt;
        return prompt.offering(Command.BACK).preferring(Command.BACK);
    }

    /** The pages go round, so only a lone player's has none after it. */
    private boolean hasNextPage() {
        return players() > (view.number() == 0 ? 0 : 1);
    }

    private int players() {
        return view.totals().size();
    }

    @Override
    public Step on(Intent intent) {
        if (intent.leaves()) {
            return Step.to(view.number() == 0 ? behind : showing(0, null));
        } else if (intent == Command.NEXT && hasNextPage()) {
            return openPage(view.number() % players() + 1);
        } else if (intent instanceof Intent.Numeral player) {
            return player.value() >= 1 && player.value() <= players()
                    ? openPage(player.value())
                    : stay(new Notice.OutOfRange(1, players()));
        }
        return reject(intent);
    }

    private Step openPage(int number) {
        Competitor player = view.totals().get(number - 1).competitor();
        return Step.to(this)
                .doing(Effect.Timing.BEFORE_SCENE, runner -> Step.to(showing(number, runner.profileOf(player))));
    }

    private BrowsingRecords showing(int number, @Nullable Profile profile) {
        return new BrowsingRecords(behind, new View.PlayerRecords(view.totals(), view.pairs(), number, profile));
    }
}
