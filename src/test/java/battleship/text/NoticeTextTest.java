package battleship.text;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Typist;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.report.EnemyLosses;
import battleship.flow.report.Help;
import battleship.flow.report.SpokenBoard;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Facts;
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
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.TargetView;
import battleship.layout.Fit;
import battleship.record.format.Fault;
import battleship.record.store.SaveNews;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every notice, refusal and fault is put into words of its own, in every language. */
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
            new Shot(cell("a2"), new ShotResult.Hit()),
            new Shot(cell("a3"), new ShotResult.Sunk(SHIP)));

    private static List<Refusal> refusals() {
        List<Refusal> all = new ArrayList<>(List.of(Refusal.Untimely.values()));
        all.addAll(List.of(
                new Refusal.NoSuchShip(ShipType.CARRIER),
                new Refusal.OffOcean(ShipType.CARRIER),
                new Refusal.Overlaps(SHIP),
                new Refusal.Touches(SHIP),
                new Refusal.Outside(RULES.size()),
                new Refusal.AlreadyShot(cell("a1")),
                new Refusal.Repeated(cell("a1")),
                new Refusal.WrongShotCount(3)));
        return all;
    }

    private static List<Fault> faults() {
        List<Fault> all = new ArrayList<>(List.of(Fault.Plain.values()));
        all.addAll(List.of(
                new Fault.NewerVersion("2"),
                new Fault.MissingHeader("ocean"),
                new Fault.Illegal(Refusal.Untimely.OUT_OF_TURN),
                new Fault.WrongResult(cell("a1"), new ShotResult.Sunk(SHIP)),
                new Fault.TooLarge(32_000_000),
                new Fault.UnknownSetting("bel"),
                new Fault.FleetDoesNotFit("ships", new Size(3, 3)),
                new Fault.WrongSetting("bell", "loud"),
                new Fault.WrongShipCount(5)));
        return all;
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
        List<Notice> all = new ArrayList<>(List.of(Notice.Rejection.values()));
        all.addAll(List.of(Notice.News.values()));
        Arrays.stream(Question.Form.values()).forEach(form -> all.add(new Notice.Misunderstood(form)));
        Arrays.stream(Fit.values()).forEach(fit -> all.add(new Notice.DoesNotFit(RULES, fit)));
        refusals().forEach(refusal -> all.add(new Notice.Refused(refusal)));
        faults().forEach(fault -> all.add(new Notice.Unreadable(FILE, 3, fault)));
        SHOTS.forEach(shot -> all.add(new Notice.Fired(SEAT, List.of(shot), BOARDS)));
        saveFailures().forEach(cause -> all.add(new Notice.SaveFailed(FILE, cause)));
        Arrays.stream(Intent.Unclear.Cause.values())
                .forEach(cause -> all.add(new Notice.Unclear(new Intent.Unclear(cause, "a1"))));
        Arrays.stream(Notice.OtherPlayer.Act.values()).forEach(act -> all.add(new Notice.OtherPlayer(SEAT, act)));
        List<Command> offered = List.copyOf(EnumSet.complementOf(EnumSet.of(
                Command.ENTER, Command.YES, Command.NO, Command.BOARD, Command.LOOK, Command.STATUS, Command.REPEAT)));
        for (Preset preset : Preset.values()) {
            all.add(new Help(
                    Settings.defaults(Language.EN).offering(preset.rules()),
                    new Prompt(Question.SHOT, new Facts.None(), List.of(), offered, offered, null)));
        }
        all.addAll(List.of(
                new Notice.DoesNotFit(RULES.with(Spacing.APART), Fit.TOO_LITTLE_ROOM),
                new Notice.Unreadable(FILE, 0, Fault.Plain.MISSING),
                new Notice.OutOfRange(1, 3),
                new Notice.SavingAgain(FILE),
                new Notice.NotDeleted(FILE),
                new Notice.GameNumberMissing(Command.DELETE, 3),
                new Notice.SettingsDamaged(FILE, 0, new Fault.TooLarge(64_000)),
                new Notice.SettingsDamaged(FILE, 2, new Fault.FleetDoesNotFit("ships", new Size(3, 3))),
                new Notice.SettingsDamaged(FILE, 2, new Fault.WrongSetting("bell", "loud")),
                new Notice.SettingsUnwritable(FILE, SaveNews.Cause.OTHER),
                new Notice.SurelyWater(cell("a1")),
                new Notice.YourTurnToPlace(SEAT, new Seat(Side.TWO, Player.human("Ola"))),
                new Notice.FiresFirst(SEAT, true),
                new Notice.FiresFirst(SEAT, false),
                new Notice.Fired(COMPUTER, SHOTS, BOARDS),
                new Notice.Hint(cells("a1 b2"), 0.5, true),
                new Notice.Hint(cells("a1 b2"), 0.5, false),
                new Notice.Known(Board.blank(SEAT, RULES), cells("a1 b1")),
                new Notice.WrongEnds(ShipType.CARRIER, cell("a1"), cell("c1")),
                new Notice.WrongEnds(ShipType.CARRIER, cell("a1"), cell("e5")),
                new SpokenBoard.Survey(BOARDS.focused()),
                new SpokenBoard.Status(BOARDS),
                new SpokenBoard.Placed(Fleet.of(RULES, List.of(SHIP))),
                new Notice.SaidAgain(List.of()),
                new Notice.SaidAgain(List.of(Notice.News.UNDONE)),
                new Notice.PortUnavailable(2222),
                new Notice.NewRules(RULES),
                new Notice.Said(SEAT, "hello"),
                new Notice.SaidTooMuch(100),
                new Notice.Named(SEAT),
                new Notice.HostKeyReplaced("ssh-keygen -R host"),
                new Notice.SavedElsewhere(FILE),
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
        Map.of(Notice.class, notices(), Refusal.class, refusals(), Fault.class, faults())
                .forEach((type, samples) -> assertThat(kindsOf(type))
                        .allMatch(kind -> samples.stream().anyMatch(kind::isInstance)));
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
        Notice damaged = new Notice.Unreadable(FILE, 12, new Fault.WrongResult(cell("a1"), new ShotResult.Sunk(SHIP)));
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
