package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Rules;
import battleship.game.Size;
import battleship.layout.Fit;

/** Step 2: the ocean's size. */
record Sizing(Series series) implements Phase {
    static Step open(Series series) {
        return series.settings().given().contains(Question.SIZE) ? Mustering.open(series) : Step.to(new Sizing(series));
    }

    /** Where {@code new} leads: every question is asked, with the last answers as defaults. */
    static Step startOver(Series series) {
        return Step.to(new Sizing(series.with(series.settings().askingEverything())));
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.SIZE, series.rules().size()).offering(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Sizing(series.rules());
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return accept(series.rules().size());
        }
        if (intent instanceof Intent.Dimensions asked) {
            return Size.ifValid(asked.width(), asked.height())
                    .map(this::accept)
                    .orElseGet(() -> stay(Notice.Mistake.SIZE_OUT_OF_RANGE));
        }
        if (intent instanceof Intent.Draft draft) {
            return Step.to(new Sizing(series.with(draft.rules())));
        }
        return intent == Command.BACK ? Step.to(new Welcome(series)) : reject(intent);
    }

    private Step accept(Size size) {
        Rules rules = series.rules().with(size);
        // When the ships are not to be asked, only another size can make them fit.
        Fit fit = series.settings().given().contains(Question.SHIP_SET) ? Fit.of(rules) : Fit.FITS;
        return fit == Fit.FITS ? Mustering.open(series.with(rules)) : stay(new Notice.DoesNotFit(rules, fit));
    }
}
