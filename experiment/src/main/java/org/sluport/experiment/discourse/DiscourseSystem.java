package org.sluport.experiment.discourse;

import org.sluport.experiment.config.ConfigTree;

/**
 * One parser of an experiment.
 *
 * @param parser changes to the experiment's
 * @param punctuate whether it sees the marks that the style of the experiment's text would insert
 */
public record DiscourseSystem(ConfigTree parser, boolean punctuate) {
  public static final DiscourseSystem DEFAULT = new DiscourseSystem(ConfigTree.EMPTY, false);
}
