package org.sluport.translate.align;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** The hard links of one pair, ordered by source position and then by target position. */
public final class Links {
  public static final Links NONE = new Links(new int[0]);

  /** Every position is below this. */
  public static final int POSITION_LIMIT = 1 << 15;

  private static final Pattern BLANKS = Pattern.compile("\\s+");
  private static final Pattern LINK = Pattern.compile("([0-9]{1,9})-([0-9]{1,9})");

  private final int[] codes;

  private Links(int[] sortedCodes) {
    codes = sortedCodes;
  }

  /** Reads links such as {@code 0-0 1-2}, or throws {@link IllegalArgumentException}. */
  public static Links parse(String line) {
    Builder links = new Builder();
    for (String word : BLANKS.split(line, -1)) {
      Matcher link = LINK.matcher(word);
      if (link.matches()) {
        links.add(Integer.parseInt(link.group(1)), Integer.parseInt(link.group(2)));
      } else if (!word.isEmpty()) {
        throw new IllegalArgumentException(
            "'" + word + "' is not a link; write two positions counted from 0, such as 0-2");
      }
    }
    return links.build();
  }

  public static Links read(ModelInput in) {
    return new Links(in.readInts());
  }

  public void write(ModelOutput out) {
    out.writeInts(codes);
  }

  public int size() {
    return codes.length;
  }

  /** The source position of the link at {@code index}. */
  public int source(int index) {
    return codes[index] / POSITION_LIMIT;
  }

  /** The target position of the link at {@code index}. */
  public int target(int index) {
    return codes[index] % POSITION_LIMIT;
  }

  public boolean contains(int source, int target) {
    return isPosition(source)
        && isPosition(target)
        && Arrays.binarySearch(codes, source * POSITION_LIMIT + target) >= 0;
  }

  /** The same links, target position first. */
  public Links flipped() {
    Builder links = new Builder();
    for (int index = 0; index < size(); index++) {
      links.add(/* source= */ target(index), /* target= */ source(index));
    }
    return links.build();
  }

  /** Throws {@link IllegalArgumentException} unless every link joins words of such a pair. */
  public void requireWithin(int sourceLength, int targetLength) {
    for (int index = 0; index < size(); index++) {
      if (source(index) >= sourceLength || target(index) >= targetLength) {
        throw new IllegalArgumentException(
            "the link "
                + source(index)
                + "-"
                + target(index)
                + " lies outside a pair of "
                + sourceLength
                + " and "
                + targetLength
                + " words");
      }
    }
  }

  public Links intersection(Links other) {
    return new Links(
        Arrays.stream(codes).filter(code -> Arrays.binarySearch(other.codes, code) >= 0).toArray());
  }

  public Links union(Links other) {
    Builder links = new Builder();
    links.codes.addElements(0, codes);
    links.codes.addElements(0, other.codes);
    return links.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Links links && Arrays.equals(codes, links.codes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(codes);
  }

  /** The links as {@code i-j}, source position first, separated by blanks. */
  @Override
  public String toString() {
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < size(); index++) {
      line.append(index == 0 ? "" : " ").append(source(index)).append('-').append(target(index));
    }
    return line.toString();
  }

  private static boolean isPosition(int position) {
    return position >= 0 && position < POSITION_LIMIT;
  }

  /** Collects links in any order; a repeated link counts once. */
  public static final class Builder {
    private final IntArrayList codes = new IntArrayList();

    public void add(int source, int target) {
      if (!isPosition(source) || !isPosition(target)) {
        throw new IllegalArgumentException(
            "the link "
                + source
                + "-"
                + target
                + " is out of range; positions go from 0 to "
                + (POSITION_LIMIT - 1));
      }
      codes.add(source * POSITION_LIMIT + target);
    }

    public Links build() {
      int[] sorted = codes.toIntArray();
      Arrays.sort(sorted);
      int distinct = 0;
      for (int code : sorted) {
        if (distinct == 0 || sorted[distinct - 1] != code) {
          sorted[distinct++] = code;
        }
      }
      return new Links(Arrays.copyOf(sorted, distinct));
    }
  }
}
