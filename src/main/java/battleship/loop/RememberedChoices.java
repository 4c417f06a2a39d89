package battleship.loop;

import battleship.flow.scene.Notice;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Player;
import battleship.record.format.Fault;
import battleship.record.format.SettingLine;
import battleship.record.format.UnreadableFile;
import battleship.record.store.SaveNews;
import battleship.record.store.SettingsFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps the players' choices from one launch to the next. Whatever goes wrong with that is said once. */
public final class RememberedChoices {
    /** More would push the first question out of sight. */
    private static final int MAX_WARNINGS = 3;

    private final @Nullable SettingsFile file;
    private boolean warned;

    /** This copy's choices as last read or written. Only what differs from them is written. */
    private Map<String, String> stored = Map.of();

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
        try {
            return recall(launch, file.path(), file.read());
        } catch (UnreadableFile e) {
            return new Recalled(launch, List.of(new Notice.SettingsDamaged(file.path(), 0, e.fault())));
        }
    }

    private Recalled recall(Settings launch, Path path, List<SettingLine> lines) {
        Map<String, String> values = new HashMap<>();
        List<Notice> warnings = new ArrayList<>();
        for (SettingLine line : lines) {
            Fault fault = line.key().isEmpty() ? line.fault() : faultOf(line.key(), line.value());
            if (fault == null) {
                values.put(line.key(), line.value());
            } else if (warnings.size() < MAX_WARNINGS) {
                warnings.add(new Notice.SettingsDamaged(path, line.number(), fault));
            }
        }
        Settings settings = launch.recalling(values);
        stored = settings.remembered();
        return new Recalled(settings, warnings);
    }

    private static @Nullable Fault faultOf(String key, String value) {
        for (Setting<?> setting : Setting.all()) {
            if (setting.key().equals(key)) {
                return setting.read(value).isPresent() ? null : new Fault.WrongSetting(key, Player.printable(value));
            }
        }
        return new Fault.UnknownSetting(Player.printable(key));
    }

    Optional<Notice> remember(Map<String, String> choices) {
        return write(choices, key -> !Objects.equals(choices.get(key), stored.get(key)));
    }

    /** Other copies' choices go too, and so do wrong values. */
    Optional<Notice> forget() {
        return write(Map.of(), key -> true);
    }

    private Optional<Notice> write(Map<String, String> choices, Predicate<String> isChanged) {
        Set<String> changed =
                Setting.all().stream().map(Setting::key).filter(isChanged).collect(Collectors.toSet());
        Optional<SaveNews.Failed> failure = file == null ? Optional.empty() : file.change(changed, choices);
        if (failure.isEmpty()) {
            stored = choices;
        }
        if (warned || failure.isEmpty()) {
            return Optional.empty();
        }
        warned = true;
        return Optional.of(new Notice.SettingsUnwritable(
                failure.get().where(), failure.get().cause()));
    }
}
