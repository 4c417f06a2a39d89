/**
 * Reads and writes the text of records, fleet files and the settings file. Start with {@code RecordWriter} and {@code
 * RecordReader}. The format of a record is described in {@code docs/record.md}.
 */
package battleship.record.format;
