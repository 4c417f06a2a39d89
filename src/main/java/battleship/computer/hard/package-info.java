/** How the hard level scores its shots and hides its fleet. */
package battleship.computer.hard;
