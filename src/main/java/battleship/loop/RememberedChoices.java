package battleship.loop;

import battleship.flow.scene.Notice;
import battleship.flow.settings.Settings;
import battleship.record.store.SaveNews;
import battleship.record.store.SettingsFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the players' choices from one launch to the next. Whatever goes wrong with that is said once. */
public final class RememberedChoices {
    private final @Nullable SettingsFile file;
    private boolean warned;

    /** The settings to start with, and what to say about them. */
    public record Recalled(Settings settings, List<Notice> warnings) {}

    /** With no file, as for a script, nothing is read or written. */
    public RememberedChoices(@Nullable SettingsFile file) {
        this.file = file;
    }

    public Recalled recall(Settings launch) {
        if (file == null) {
            return new Recalled(launch, List.of());
        }
        SettingsFile.Contents contents = file.read();
        Optional<Settings> recalled =
                contents.damage().isPresent() ? Optional.empty() : launch.recalling(contents.values());
        warned = recalled.isEmpty();
        return new Recalled(
                recalled.orElse(launch), warned ? List.of(new Notice.SettingsDamaged(file.path())) : List.of());
    }

    Optional<Notice> remember(Map<String, String> choices) {
        Optional<SaveNews.Failed> failure = file == null ? Optional.empty() : file.write(choices);
        if (warned || failure.isEmpty()) {
            return Optional.empty();
        }
        warned = true;
        return Optional.of(new Notice.SettingsUnwritable(
                failure.get().where(), failure.get().cause()));
    }
}
