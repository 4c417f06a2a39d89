package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.View;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One state of the dialogue. Phases are immutable and do no I/O. */
sealed interface Phase
        permits Phase.InMatch,
                Welcome,
                OptionsMenu,
                OptionMenu,
                Naming,
                Sizing,
                Mustering,
                Counting,
                Confirming,
                Farewell {
    Series series();

    Prompt prompt();

    View view();

    Step on(Intent intent);

    /** The game to keep on disk, if there is one. */
    default @Nullable Match playing() {
        return null;
    }

    /** Asks the same question again, with a reason. */
    default Step stay(Notice notice) {
        return Step.to(this, notice);
    }

    /** The reply to an answer that means nothing here. */
    default Step reject(Intent intent) {
        boolean isWord =
                intent instanceof Command && intent != Command.ENTER && intent != Command.YES && intent != Command.NO;
        if (isWord) {
            return stay(Notice.Mistake.NOT_NOW);
        }
        int entries = prompt().menu().size();
        return stay(
                entries > 0
                        ? new Notice.OutOfRange(1, entries)
                        : new Notice.Misunderstood(prompt().question().form()));
    }

    /** The menu's entry that the answer names. */
    static <E> Optional<E> chosen(Intent intent, E[] entries) {
        return intent instanceof Intent.Numeral number && number.value() >= 1 && number.value() <= entries.length
                ? Optional.of(entries[number.value() - 1])
                : Optional.empty();
    }

    /** A phase of a game that has begun. */
    sealed interface InMatch extends Phase
            permits Placing,
                    Pointing,
                    Previewing,
                    FleetReady,
                    HandOver,
                    Battle,
                    PlayerMenu,
                    LookAway,
                    OwnFleet,
                    Ending,
                    Replay {
        Match match();

        @Override
        default Series series() {
            return match().series();
        }

        @Override
        default @Nullable Match playing() {
            return match();
        }
    }
}
