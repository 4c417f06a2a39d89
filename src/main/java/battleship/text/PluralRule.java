package battleship.text;

import battleship.game.Keyword;

/** Which of a noun's forms goes with a number. Each language names its rule under the key {@code plurals}. */
enum PluralRule implements Keyword {
    /** Only 1 is singular, as in English. */
    ONE,
    /** 0 is singular too, as in French. */
    ZERO_AND_ONE,
    /** Numbers that end in 2 to 4, teens excepted, have a form of their own, as in Polish. */
    ONE_FEW_MANY;

    int form(int number) {
        boolean few = number % 10 >= 2 && number % 10 <= 4 && number % 100 / 10 != 1;
        return switch (this) {
            case ONE -> number == 1 ? 0 : 1;
            case ZERO_AND_ONE -> number <= 1 ? 0 : 1;
            case ONE_FEW_MANY -> number == 1 ? 0 : few ? 1 : 2;
        };
    }
}
