package battleship.loop;

import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.layout.Fit;
import battleship.record.SaveNews;
import battleship.record.SettingsFile;
import battleship.record.format.Fault;
import battleship.record.format.SettingLine;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the players' choices in the settings file between launches. A failure to write is reported only once. */
public final class RememberedChoices {
    /** The most warnings shown at launch. More would push the first question off the screen. */
    private static final int MAX_WARNINGS = 3;

    private final @Nullable SettingsFile file;
    private boolean warned;

    /** The settings to start with, and warnings about lines that could not be used. */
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
            return new Recalled(launch, List.of(damaged(file.path(), 0, e.fault())));
        }
    }

    private static Recalled recall(Settings launch, Path path, List<SettingLine> lines) {
        Map<String, String> values = new HashMap<>();
        Map<String, Integer> lineNumbers = new HashMap<>();
        List<Notice> warnings = new ArrayList<>();
        for (int number = 1; number <= lines.size(); number++) {
            SettingLine line = lines.get(number - 1);
            Fault fault = line.key().isEmpty() ? line.fault() : faultOf(line.key(), line.value());
            if (fault == null) {
                values.put(line.key(), line.value());
                lineNumbers.put(line.key(), number);
            } else {
                warnings.add(damaged(path, number, fault));
            }
        }
        for (Setting<?> setting : List.of(Setting.SHIPS, Setting.SIZE, Setting.SPACING)) {
            Integer number = lineNumbers.get(setting.key());
            if (number == null) {
                continue;
            }
            // The line is kept if the fleet fits with the file's settings alone, or with the command line's added.
            Rules rules = Settings.defaults(launch.language()).recalling(values).rules();
            if (!cannotFit(rules) || !cannotFit(launch.recalling(values).rules())) {
                break;
            }
            values.remove(setting.key());
            warnings.add(damaged(path, number, Fault.of("fault.fleetDoesNotFit", setting.key(), rules.size())));
        }
        return new Recalled(
                launch.recalling(values), warnings.stream().limit(MAX_WARNINGS).toList());
    }

    private static Message damaged(Path file, int line, Fault fault) {
        return Message.problem(
                line > 0 ? "settingsDamaged.line" : "settingsDamaged", Message.unreadable(file, line, fault));
    }

    /** A preset's own ocean and fleet are known to fit, so the usual start searches for no layout. */
    private static boolean cannotFit(Rules rules) {
        return Stream.of(Preset.values()).map(Preset::rules).noneMatch(rules.withoutHouseRules()::equals)
                && Fit.of(rules).isImpossible();
    }

    private static @Nullable Fault faultOf(String key, String value) {
        Setting<?> setting = Setting.remembered(key).orElse(null);
        if (setting == null) {
            return Fault.of("fault.unknownSetting", Player.printable(key));
        }
        return setting.read(value).isPresent() ? null : Fault.of("fault.wrongSetting", key, Player.printable(value));
    }

    /** Removes the line of every setting, even if it has a wrong value or another copy wrote it. */
    Optional<Notice> forget() {
        return remember(Setting.all().stream()
                .filter(Setting::isRemembered)
                .collect(Collectors.toMap(Setting::key, setting -> "")));
    }

    /** Writes these lines. An empty value removes its line. */
    Optional<Notice> remember(Map<String, String> lines) {
        Optional<SaveNews.Failed> failure = file == null ? Optional.empty() : file.change(lines);
        if (warned || failure.isEmpty()) {
            return Optional.empty();
        }
        warned = true;
        return Optional.of(Message.problem("settingsUnwritable", failure.get()));
    }
}
