/** Rates the shots of a game against what their shooter could have known, and so parts skill from luck. */
package battleship.review;
