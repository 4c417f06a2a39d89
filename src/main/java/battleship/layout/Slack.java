package battleship.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * For each {@link Colouring}, the painted cells that are free beyond those that the unplaced ships must cover. Once any
 * of these balances is negative, no layout can follow.
 */
final class Slack {
    /** Each one slows every step of the search, and the looser ones seldom run out. */
    private static final int ACCOUNTS_KEPT = 12;

    private final List<Account> accounts;

    private Slack(List<Account> accounts) {
        this.accounts = accounts;
    }

    /** Each ship must have a place. */
    static Slack of(Puzzle puzzle) {
        List<Account> accounts = new ArrayList<>();
        for (Colouring colouring : Colouring.all()) {
            accounts.add(new Account(colouring.paint(puzzle)));
        }
        for (Squadron squadron : puzzle.squadrons()) {
            List<Block> places = puzzle.places(squadron);
            accounts.forEach(account -> account.reserve(squadron, places));
        }
        accounts.sort(Comparator.comparingInt(account -> account.balance));
        return new Slack(List.copyOf(accounts.subList(0, ACCOUNTS_KEPT)));
    }

    boolean isOverdrawn() {
        for (Account account : accounts) {
            if (account.balance < 0) {
                return true;
            }
        }
        return false;
    }

    void spend(Block block) {
        for (Account account : accounts) {
            account.balance -= account.excess(block);
        }
    }

    void refund(Block block) {
        for (Account account : accounts) {
            account.balance += account.excess(block);
        }
    }

    private static final class Account {
        private final Grid painted;
        private final int[] reservedByLength = new int[Shape.MAX_LENGTH + 1];
        private int balance;

        Account(Grid painted) {
            this.painted = painted;
            this.balance = painted.freeCells();
        }

        /** Sets aside, for each ship, the fewest painted cells that it can cover. */
        void reserve(Squadron squadron, List<Block> places) {
            int fewest = squadron.shipArea();
            for (int i = 0; i < places.size() && fewest > 0; i++) {
                fewest = Math.min(fewest, painted.freeCellsUnder(places.get(i)));
            }
            reservedByLength[squadron.length()] = fewest;
            balance -= fewest * squadron.count();
        }

        int excess(Block block) {
            return painted.freeCellsUnder(block) - reservedByLength[block.length()];
        }
    }
}
