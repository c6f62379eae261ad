package org.sluport.corpora;

/** The part of a corpus that an utterance belongs to. */
public enum Partition {
  TRAIN,
  DEV,
  TEST,
  /** The file does not say; such utterances are trained on. */
  UNASSIGNED;

  /** Whether it is dev or test. */
  public boolean isHeldOut() {
    return this == DEV || this == TEST;
  }
}
