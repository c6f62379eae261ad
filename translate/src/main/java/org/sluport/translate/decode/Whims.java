package org.sluport.translate.decode;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/**
 * Random likings for the options of one segment. With Gumbel noise on each score, the best
 * translation is close to a sample from the model. For use by one thread.
 */
final class Whims implements UnaryOperator<Option[]> {
  private final SplittableRandom random;
  private final double strength;

  /** One seed and one text give one result. */
  Whims(long seed, String text, double strength) {
    random = new SplittableRandom(HashCommon.murmurHash3(seed) + text.hashCode());
    this.strength = strength;
  }

  @Override
  public Option[] apply(Option[] options) {
    List<Option> liked = new ArrayList<>(options.length);
    for (Option option : options) {
      double uniform = random.nextDouble(Double.MIN_NORMAL, 1);
      liked.add(option.withBonus(-strength * StrictMath.log(-StrictMath.log(uniform))));
    }
    return OptionMaker.best(liked, options.length);
  }
}
