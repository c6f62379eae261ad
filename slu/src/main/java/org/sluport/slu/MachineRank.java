package org.sluport.slu;

import java.util.regex.Pattern;
import org.sluport.corpora.Utterance;

/** Tells, in a ported utterance's id and metadata, which machine translation it is. */
public final class MachineRank {
  private static final String FIELD = "machine_translation";
  private static final String BEST = "1";

  /** Stands for the rank of a translation that was drawn at random. */
  private static final String SAMPLE = "sample";

  private static final Pattern ID_SUFFIX = Pattern.compile("#\\d+$");

  private MachineRank() {}

  /** Ranks count from 1. Further translations get ids of their own: 7, then 7#2. */
  public static Utterance asRanked(Utterance original, int rank) {
    String id = rank == 1 ? original.id() : original.id() + "#" + rank;
    return Metadata.with(original.withId(id), FIELD, Integer.toString(rank));
  }

  /** Its id, such as 7#01, is that of no ranked translation. */
  public static Utterance asSample(Utterance original, int number) {
    return Metadata.with(original.withId(original.id() + "#0" + number), FIELD, SAMPLE);
  }

  public static boolean isMachineMade(Utterance ported) {
    return ported.metadata().containsKey(FIELD);
  }

  /** Whether it is a machine translation other than the best of its original. */
  public static boolean isAlternative(Utterance ported) {
    return !ported.metadata().getOrDefault(FIELD, BEST).equals(BEST);
  }

  public static boolean isSample(Utterance ported) {
    return SAMPLE.equals(ported.metadata().get(FIELD));
  }

  public static String idWithoutRank(Utterance ported) {
    return ID_SUFFIX.matcher(ported.id()).replaceFirst("");
  }
}
