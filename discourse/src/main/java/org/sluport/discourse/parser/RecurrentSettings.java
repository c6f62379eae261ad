package org.sluport.discourse.parser;

/**
 * How the DCU recipe's labellers are trained.
 *
 * @param width the number of LSTM cells, and the length of an embedding
 */
public record RecurrentSettings(int width, int epochs) {
  public static final RecurrentSettings DEFAULT = new RecurrentSettings(48, 10);

  public RecurrentSettings {
    if (width < 1 || width > 1024) {
      throw new IllegalArgumentException("width must be from 1 to 1024, not " + width);
    }
    if (epochs < 1 || epochs > 1000) {
      throw new IllegalArgumentException("epochs must be from 1 to 1000, not " + epochs);
    }
  }
}
