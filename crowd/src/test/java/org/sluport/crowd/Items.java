package org.sluport.crowd;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;

/** Items from marked text, such as {@code fly to [new york](city)}. */
public final class Items {
  private static final Pattern MARK = Pattern.compile("\\[([^]]+)]\\((\\w+)\\)");

  private Items() {}

  /** Its workers are w0, w1 and so on. */
  public static Item of(String id, String... marked) {
    List<Judgment> judgments =
        IntStream.range(0, marked.length)
            .mapToObj(index -> new Judgment("w" + index, concepts(marked[index])))
            .toList();
    return new Item(id, MARK.matcher(marked[0]).replaceAll("$1"), null, judgments);
  }

  public static List<Concept> concepts(String marked) {
    return MARK.matcher(marked)
        .results()
        .map(
            mark -> {
              int start = MARK.matcher(marked.substring(0, mark.start())).replaceAll("$1").length();
              return new Concept(mark.group(2), new Span(start, start + mark.group(1).length()));
            })
        .toList();
  }
}
