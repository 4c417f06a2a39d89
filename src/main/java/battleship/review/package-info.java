/** Judges a game's shots on what their shooter could have known, parts skill from luck, and rates the hiding places. */
package battleship.review;
