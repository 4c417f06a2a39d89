/** Pixel art: sprites, large letters and the moving effects, which are functions of a time passed in. */
package battleship.screen.art;
