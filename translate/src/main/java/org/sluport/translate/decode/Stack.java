package org.sluport.translate.decode;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The nodes that translate equally many words. Of those with one future, the best stands for all.
 */
final class Stack {
  private final List<Node> nodes = new ArrayList<>();

  /** Open addressing: an index into the nodes plus one, or 0. */
  private final int[] slots;

  Stack(int capacity) {
    slots = new int[HashCommon.nextPowerOfTwo(2 * capacity)];
  }

  void add(Node node) {
    int mask = slots.length - 1;
    int slot = node.futureHash() & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      Node rival = nodes.get(slots[slot] - 1);
      if (node.hasFutureOf(rival)) {
        if (node.score > rival.score) {
          node.alternative = rival;
          nodes.set(slots[slot] - 1, node);
        } else {
          node.alternative = rival.alternative;
          rival.alternative = node;
        }
        return;
      }
    }
    nodes.add(node);
    slots[slot] = nodes.size();
  }

  /** Empties the stack, and returns its best {@code count} nodes of that promise, in order. */
  List<Node> takeBest(int count, double leastPromise) {
    nodes.removeIf(node -> node.promise < leastPromise);
    nodes.sort((one, other) -> Double.compare(other.promise, one.promise));
    List<Node> best = List.copyOf(nodes.subList(0, Math.min(count, nodes.size())));
    nodes.clear();
    Arrays.fill(slots, 0);
    return best;
  }
}
