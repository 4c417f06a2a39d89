package battleship.cli;

import battleship.game.Keyword;

/** Playing, and the subcommands. */
enum Verb implements Keyword {
    PLAY,
    RESUME,
    REPLAY,
    GAMES,
    BENCH,
    COMPLETION;

    boolean takesFile() {
        return this == RESUME || this == REPLAY;
    }

    boolean accepts(Flag flag) {
        return switch (flag) {
            case VS, RULES, SIZE, SHIPS, SPACING, TURNS, FIRST, SEED -> this == PLAY || this == BENCH;
            case NAMES, REVEAL, SUPER_INSTINCT -> this == PLAY;
            case SAVE, NO_SAVE -> this == PLAY || this == RESUME;
            case GAMES, FLEETS, CSV -> this == BENCH;
            case PLAIN, SPEECH, ASCII, COLOR, NO_MOUSE -> this != COMPLETION;
            case LANG, HELP, VERSION -> true;
        };
    }
}
