/** The event loop: it brings events to a dialogue, performs the effects and hands the scenes to a front end. */
package battleship.loop;
