package battleship.plain;

import battleship.flow.Command;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.game.Coordinate;
import battleship.game.Games;
import battleship.game.Size;
import battleship.text.Translations;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** A careless typist: right often enough to finish games, and wrong in every way between. */
record RandomLines(RandomGenerator random) {
    /** Typed often, these would cut games short or make them slow. */
    private static final List<Command> RARE =
            List.of(Command.QUIT, Command.NEW, Command.RESIGN, Command.HEAT, Command.HINT);

    private static final String[] DIRECTIONS = {
        "", " right", " down", " up", " gauche", " dół", " d", " g", " h", " v", " nord", " rihgt"
    };
    private static final String[] SCRAPS = ("a|Z|1|0|25|26|99999999999999999999|x|,|(|)|;| |\t|\0|\033[2J|\177|\u009b|"
                    + "\u00a0|\u202e|\u0301|é|Ł|İ|ß|٣|船|🚢|\ud83d|%s|{0}|\\|\"|'|!!|#|look |move |q|r|&|è|а|mneu|fire 1 a1 sunk")
            .split("\\|", -1);

    String answer(Scene scene) {
        int roll = random.nextInt(100);
        if (roll < 70) {
            return sensible(scene);
        } else if (roll < 80) {
            List<Command> offered = scene.prompt().commands();
            return word(offered.get(random.nextInt(offered.size())), scene.language());
        } else if (roll < 84) {
            return word(Games.pick(Command.values(), random), Games.pick(Language.values(), random));
        } else if (roll < 89) {
            return switch (random.nextInt(3)) {
                case 0 -> "look " + cell(scene).substring(random.nextInt(2));
                case 1 -> "move " + cell(scene);
                default -> word(Command.QUERIES.get(random.nextInt(Command.QUERIES.size())), scene.language());
            };
        }
        return roll < 93 ? sensible(scene).toUpperCase(Locale.ROOT) + rubbish() : rubbish();
    }

    String rubbish() {
        StringBuilder line = new StringBuilder();
        for (int scraps = random.nextInt(50) == 0 ? 200 : random.nextInt(6); scraps > 0; scraps--) {
            line.append(Games.pick(SCRAPS, random));
        }
        return line.toString();
    }

    private String word(Command command, Language language) {
        return command == Command.ENTER || (RARE.contains(command) && random.nextInt(6) > 0)
                ? ""
                : Translations.of(language).name(command);
    }

    private String sensible(Scene scene) {
        return switch (scene.question().form()) {
            case YES_NO -> word(random.nextInt(12) > 0 ? Command.YES : Command.NO, scene.language());
            case MENU -> random.nextInt(4) == 0 ? "" : String.valueOf(1 + random.nextInt(menuSize(scene)));
            case NAME -> rubbish();
            case SIZE -> side() + "x" + side();
            case COUNT -> String.valueOf(random.nextInt(3) / 2 * random.nextInt(4));
            case PLACE -> random.nextInt(4) == 0 ? "auto" : cell(scene) + directionOrEnd(scene);
            case DIRECTION -> directionOrEnd(scene);
            case CELLS -> random.nextInt(8) == 0 ? cell(scene) + " " + cell(scene) : cell(scene);
            case MOVE -> random.nextBoolean() ? "" : String.valueOf(random.nextInt(30));
            case COMMAND, ENTER -> "";
        };
    }

    private String directionOrEnd(Scene scene) {
        return random.nextInt(4) == 0 ? " " + cell(scene) : Games.pick(DIRECTIONS, random);
    }

    private static int menuSize(Scene scene) {
        return scene.prompt().choices().size();
    }

    private int side() {
        return 1 + random.nextInt(random.nextInt(12) == 0 ? Size.MAX_SIDE : 6);
    }

    private String cell(Scene scene) {
        Size size = scene.view() instanceof View.WithBoards sea
                ? sea.boards().rules().size()
                : new Size(3, 3);
        return new Coordinate(random.nextInt(size.width()), random.nextInt(size.height())).toString();
    }
}
