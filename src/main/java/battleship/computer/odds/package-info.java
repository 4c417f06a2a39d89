/** Works out the chance of each place where a ship afloat may lie. */
package battleship.computer.odds;
