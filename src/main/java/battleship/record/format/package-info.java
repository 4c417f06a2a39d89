/** The text of records, fleet files and the settings file. */
package battleship.record.format;
