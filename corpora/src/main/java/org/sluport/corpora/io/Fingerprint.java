package org.sluport.corpora.io;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Tells whether a person has changed a cell of a sheet, and is blind to what saving may change. */
public final class Fingerprint {
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}]");

  private Fingerprint() {}

  /** It starts with a letter, so that it stays text. */
  public static String of(String content) {
    return "k" + HexFormat.of().toHexDigits(essence(content).hashCode());
  }

  /** Composed, and without blanks. */
  public static String essence(String content) {
    return BLANKS.matcher(Normalizer.normalize(content, Normalizer.Form.NFC)).replaceAll("");
  }
}
