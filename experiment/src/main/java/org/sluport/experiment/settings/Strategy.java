package org.sluport.experiment.settings;

/** How a system comes to understand the target language. */
public enum Strategy {
  /** Test-on-Target: a model of that language, trained on translations with projected labels. */
  TARGET,
  /** Test-on-Source: the user's words are translated, and parsed in the source language. */
  SOURCE,
  /** Both, scoring each other's parses. */
  FUSED
}
