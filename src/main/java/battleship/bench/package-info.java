/** Measures how many shots, and how much time, the computer needs to sink a fleet. */
package battleship.bench;
