package battleship.cli;

import battleship.record.library.RecordFolder;
import battleship.record.library.SavedGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The argument that names a saved game: a file, or a number from the list of games. */
final class GameArgument {
    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "file", converter = Converters.ToPath.class)
    private @Nullable Path name;

    static boolean isNumber(Path name) {
        return name.toString().matches("[0-9]{1,9}");
    }

    /** Empty when the argument was not given. A file wins over a listed game of the same number. */
    Optional<Path> file(Environment environment) {
        if (name == null || !isNumber(name) || Files.isRegularFile(name)) {
            return Optional.ofNullable(name);
        }
        int number = Integer.parseInt(name.toString());
        List<SavedGame> games =
                new RecordFolder(environment.dataFolder().orElse(null)).list().games();
        if (number < 1 || number > games.size()) {
            throw Failure.file("games.noSuchNumber", number);
        }
        return Optional.of(games.get(number - 1).file());
    }
}
