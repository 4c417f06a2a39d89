package battleship.habit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The few tendencies that best explain some games. They are found by forward selection: each round adds the tendency
 * with the most evidence, given those already chosen. Evidence is the logarithm of a likelihood ratio.
 *
 * @param games the decisions of each game, oldest first
 * @param convincing the tendencies with enough evidence of their own to be shown to the player
 * @param evidence the total evidence, minus the cost of each tendency
 */
record TendencyFit(List<List<Decision>> games, List<Tendency> tendencies, List<Tendency> convincing, double evidence) {
    private static final double[] WEIGHTS = {
        1 / 1000., 1 / 100., 1 / 25., 1 / 8., 1 / 4., 1 / 2., 2, 4, 8, 25, 100, 1000
    };

    /** A fit is tried on each of these numbers of latest games, so that old games cannot hide a new habit. */
    private static final int[] WINDOWS = {2, 3, 5, 8, 13, Habits.GAMES_REMEMBERED};

    private static final int MAX_ROUNDS = 6;
    /** The evidence that a tendency needs before it is used. Many are tried, so some would look good by chance. */
    private static final double COST = 3.5;
    /** A higher cost, for a tendency about a single ship or about a {@link Trait#isRecurrence recurrence}. */
    private static final double HIGH_COST = 5;
    /** The cost of changing the weight of a tendency that is already in use. */
    private static final double COST_OF_ADJUSTING = 0.5;

    /** The evidence that a tendency needs before the player is told of it. */
    private static final double CONVINCING = 6.5;

    /** The evidence that the latest games must bring against a fit to show that the player has changed. */
    private static final double CHANGE = 1.5;

    /** Likelihoods are capped here, so that they cannot overflow. */
    private static final double MAX_LIKELIHOOD = 1e300;

    /** Breaks a tie between opposite traits, because "often vertical" is plainer than "seldom horizontal". */
    private static final double COST_OF_AVOIDING = 0.01;

    private record Proposal(Tendency tendency, double evidence) {
        /** Two games that share a cell each count as evidence for the other, so a recurrence needs twice as much. */
        boolean isConvincing() {
            return evidence >= (tendency.trait().isRecurrence() ? 2 : 1) * CONVINCING;
        }

        double gain(List<Tendency> taken) {
            return evidence - cost(tendency, taken) - (tendency.weight() < 1 ? COST_OF_AVOIDING : 0);
        }
    }

    static TendencyFit ofLatest(List<List<Decision>> games) {
        return ofLatest(games, trait -> true);
    }

    private static TendencyFit ofLatest(List<List<Decision>> games, Predicate<Trait> allowed) {
        return Arrays.stream(WINDOWS)
                .map(window -> Math.max(0, games.size() - window))
                .distinct()
                .mapToObj(first -> of(games.subList(first, games.size()), allowed))
                .max(Comparator.comparingDouble(TendencyFit::evidence))
                .orElseThrow();
    }

    private static TendencyFit of(List<List<Decision>> games, Predicate<Trait> allowed) {
        List<Decision> decisions = games.stream().flatMap(List::stream).toList();
        List<Tendency> tendencies = new ArrayList<>();
        List<Tendency> convincing = new ArrayList<>();
        double evidence = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            Proposal best = proposals(decisions, tendencies).stream()
                    .filter(proposal -> allowed.test(proposal.tendency.trait()))
                    .max(Comparator.comparingDouble(proposal -> proposal.gain(tendencies)))
                    .orElseThrow();
            if (best.gain(tendencies) <= 0) {
                break;
            }
            evidence += best.gain(tendencies);
            if (best.isConvincing() && tendencies.stream().noneMatch(best.tendency::isAboutTheSameAs)) {
                convincing.add(best.tendency);
            }
            tendencies.add(best.tendency);
        }
        return new TendencyFit(games, tendencies, convincing, evidence);
    }

    private static double cost(Tendency tendency, List<Tendency> taken) {
        if (taken.stream().anyMatch(tendency::isAboutTheSameAs)) {
            return COST_OF_ADJUSTING;
        }
        boolean ofOneShip = tendency.subject() == Subject.SHORTEST_SHIP || tendency.subject() == Subject.LONGEST_SHIP;
        return ofOneShip || tendency.trait().isRecurrence() ? HIGH_COST : COST;
    }

    private static List<Proposal> proposals(List<Decision> decisions, List<Tendency> given) {
        List<Proposal> proposals = new ArrayList<>();
        for (Subject subject : Subject.values()) {
            List<Decision> own = decisions.stream()
                    .filter(decision -> decision.isAbout(subject))
                    .toList();
            List<double[]> chances = own.stream()
                    .map(decision -> decision.chancesOfTraits(given))
                    .toList();
            Stream.of(Trait.values())
                    .filter(subject::canHave)
                    .forEach(trait -> proposals.add(propose(subject, trait, own, chances)));
        }
        return proposals;
    }

    /**
     * The evidence is a Bayes factor over all {@link #WEIGHTS}. The proposed weight is their posterior geometric mean.
     */
    private static Proposal propose(Subject subject, Trait trait, List<Decision> decisions, List<double[]> chances) {
        double factor = 0;
        double logWeight = 0;
        for (double weight : WEIGHTS) {
            double likelihood = 1;
            for (int i = 0; i < decisions.size(); i++) {
                likelihood *= decisions.get(i).likelihood(subject, trait, chances.get(i)[trait.ordinal()], weight);
                likelihood = Math.min(likelihood, MAX_LIKELIHOOD);
            }
            factor += likelihood;
            logWeight += likelihood * StrictMath.log(weight);
        }
        return new Proposal(
                new Tendency(subject, trait, StrictMath.exp(logWeight / factor)),
                StrictMath.log(factor / WEIGHTS.length));
    }

    /** The latest games that contradict this fit the most. The list is empty if the player has not changed. */
    List<List<Decision>> gamesSinceChange() {
        int change = games.size();
        double lowest = -CHANGE;
        double sum = 0;
        for (int game = games.size() - 1; game > 0; game--) {
            sum += games.get(game).stream()
                    .mapToDouble(decision -> decision.evidenceFor(tendencies))
                    .sum();
            if (sum < lowest) {
                lowest = sum;
                change = game;
            }
        }
        return games.subList(change, games.size());
    }

    /** The habits to show, strongest first. A recurrence is vague, so it is shown only if nothing else is found. */
    static List<Finding> findingsIn(List<List<Decision>> games) {
        List<Finding> plain = findingsIn(games, trait -> !trait.isRecurrence());
        return plain.isEmpty() ? findingsIn(games, trait -> true) : plain;
    }

    private static List<Finding> findingsIn(List<List<Decision>> games, Predicate<Trait> allowed) {
        TendencyFit fit = ofLatest(games, allowed);
        return fit.gamesSinceChange().isEmpty() ? fit.findings() : findingsIn(fit.gamesSinceChange(), allowed);
    }

    /** The convincing tendencies that remain convincing when each is tested alone. */
    private List<Finding> findings() {
        List<Decision> decisions = games.stream().flatMap(List::stream).toList();
        List<Proposal> alone = proposals(decisions, List.of());
        return convincing.stream()
                .flatMap(tendency -> alone.stream()
                        .filter(proposal -> proposal.tendency.isAboutTheSameAs(tendency) && proposal.isConvincing()))
                .map(proposal -> finding(proposal.tendency, decisions))
                .toList();
    }

    private static Finding finding(Tendency tendency, List<Decision> decisions) {
        List<Decision> own = decisions.stream()
                .filter(decision -> decision.isAbout(tendency.subject()))
                .toList();
        int count = (int)
                own.stream().filter(decision -> decision.has(tendency.trait())).count();
        return new Finding.Leaning(tendency.subject(), tendency.trait(), tendency.weight() > 1, count, own.size());
    }
}
