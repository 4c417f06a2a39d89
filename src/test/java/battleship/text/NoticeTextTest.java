package battleship.text;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Typist;
import battleship.flow.report.EnemyLosses;
import battleship.flow.report.Help;
import battleship.flow.report.SpokenBoard;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Spacing;
import battleship.game.TargetView;
import battleship.layout.Fit;
import battleship.record.SaveNews;
import battleship.record.format.Fault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@link TextKeysTest} cannot check: the keys that are put together from a constant, and the notices with a type. */
class NoticeTextTest {
    private static final Path FILE = Path.of("game.txt");
    private static final Rules RULES = Preset.CLASSIC.rules();
    private static final Seat SEAT = new Seat(Side.ONE, Player.human(""));
    private static final Seat COMPUTER = new Seat(Side.TWO, Player.computer(Level.EASY));
    private static final Boards BOARDS = ((View.WithBoards)
                    Typist.welcomed(Language.EN).startWithDefaults().scene().view())
            .boards();
    private static final Ship SHIP = Ship.at(ShipType.SUBMARINE, cell("a1"), Direction.DOWN);
    private static final List<Shot> SHOTS = List.of(
            new Shot(cell("b1"), new ShotResult.Miss()),
            new Shot(cell("a2"), new ShotResult.Hit(null)),
            new Shot(cell("a3"), new ShotResult.Sunk(SHIP)));

    @Test
    void inFrenchAPlayerWithoutANameFiresWithAnArticle() {
        NoticeText french = new NoticeText(Translations.of(Language.FR));
        for (List<Shot> shots : List.of(SHOTS.subList(0, 1), SHOTS.subList(1, 2), SHOTS)) {
            assertThat(french.tell(new Notice.Fired(SEAT, shots, BOARDS)).get(0))
                    .startsWith("Le joueur 1 tire");
        }
    }

    private static Stream<SaveNews.Cause> saveFailures() {
        return Stream.of(
                SaveNews.Cause.NO_FOLDER,
                SaveNews.Cause.NO_PERMISSION,
                SaveNews.Cause.NOT_A_FILE,
                SaveNews.Cause.IN_USE,
                SaveNews.Cause.OTHER,
                new SaveNews.Cause("SYSTEM", "Input/output error"));
    }

    private static List<Notice> notices() {
        List<Notice> all = new ArrayList<>();
        Arrays.stream(Question.Form.values()).forEach(form -> all.add(Message.problem("expected." + form)));
        Arrays.stream(Fit.values()).forEach(fit -> all.add(Message.fit(RULES, fit)));
        Arrays.stream(Fault.Plain.values()).forEach(fault -> all.add(Message.unreadable(FILE, 3, fault)));
        SHOTS.forEach(shot -> all.add(new Notice.Fired(SEAT, List.of(shot), BOARDS)));
        saveFailures().forEach(cause -> all.add(Message.problem("saveFailed", new SaveNews.Failed(FILE, cause))));
        Arrays.stream(Intent.Unclear.Cause.values())
                .forEach(cause -> all.add(Message.problem("unclear." + cause, "a1")));
        List<Command> offered = List.copyOf(EnumSet.complementOf(EnumSet.of(
                Command.ENTER, Command.YES, Command.NO, Command.BOARD, Command.LOOK, Command.STATUS, Command.REPEAT)));
        for (Preset preset : Preset.values()) {
            all.add(new Help(
                    Settings.defaults(Language.EN).offering(preset.rules()),
                    new Prompt(Question.SHOT, List.of(), List.of(), offered, offered, null)));
        }
        all.addAll(List.of(
                Message.fit(RULES.with(Spacing.APART), Fit.TOO_LITTLE_ROOM),
                Message.unreadable(FILE, 0, Fault.tooLarge(64_000)),
                Message.unreadable(FILE, 0, Fault.tooLarge(32_000_000)),
                Message.refused(Refusal.outside(RULES.size())),
                new Notice.Fired(COMPUTER, SHOTS, BOARDS),
                new Notice.Hint(cells("a1 b2"), 0.5, true),
                new Notice.Hint(cells("a1 b2"), 0.5, false),
                new Notice.Known(Board.blank(SEAT, RULES), cells("a1 b1")),
                new SpokenBoard.Survey(BOARDS.focused()),
                new SpokenBoard.Status(BOARDS),
                new SpokenBoard.Placed(Fleet.of(RULES, List.of(SHIP))),
                new Notice.SaidAgain(List.of()),
                new Notice.SaidAgain(List.of(Message.news("undone"))),
                new Notice.Said(SEAT, "hello"),
                new Notice.HostKeyReplaced("ssh-keygen -R host"),
                new Notice.SavedForLater(FILE, false),
                new EnemyLosses(COMPUTER, TargetView.unexplored(RULES))));
        return all;
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isInterface() && type.isSealed()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(NoticeTextTest::kindsOf)
                : Stream.of(type);
    }

    /** Java 17 does not check a chain of instanceof for a forgotten kind, so the samples must be complete. */
    @Test
    void samplesCoverEveryKind() {
        List<Notice> samples = notices();
        assertThat(kindsOf(Notice.class)).allMatch(kind -> samples.stream().anyMatch(kind::isInstance));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyNoticeHasWordsOfItsOwn(Language language) {
        NoticeText notices = new NoticeText(Translations.of(language));
        assertThat(notices().stream().map(notice -> String.join("\n", notices.tell(notice))))
                .doesNotHaveDuplicates()
                .allSatisfy(told -> assertThat(told).isNotBlank().doesNotContain("{", "}", "[", "_", "@"));
    }

    @Test
    void damagedFileIsNamedWithItsLineAndCause() {
        Notice damaged =
                Message.unreadable(FILE, 12, Fault.of("fault.wrongResult", cell("a1"), new ShotResult.Sunk(SHIP)));
        assertThat(new NoticeText(Translations.of(Language.EN)).tell(damaged))
                .containsExactly("game.txt, line 12: The written result is wrong: the shot at a1 gives “sunk”.");
    }

    @Test
    void cellsWithTheSameAnswerCanBeListedTogether() {
        Shot miss = SHOTS.stream()
                .filter(shot -> !shot.result().isHit())
                .findFirst()
                .orElseThrow();
        List<Shot> shots = List.of(miss, new Shot(new Coordinate(3, 3), miss.result()));

        assertThat(new NoticeText(Translations.of(Language.EN)).byAnswer(new Notice.Fired(COMPUTER, shots, BOARDS)))
                .isEqualTo("Computer fires: " + miss.cell() + " d4 miss.");
    }
}
