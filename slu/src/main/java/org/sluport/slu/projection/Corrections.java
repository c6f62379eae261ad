package org.sluport.slu.projection;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.MachineRank;
import org.sluport.slu.Metadata;

/** Puts people's labels in the place of projected ones. */
public final class Corrections {
  /** Marks, in its metadata, an utterance whose labels were given in the target language. */
  private static final String FIELD = "labelled";

  private final Tokenizer tokenizer;
  private final Map<String, Utterance> originals;

  /** {@code tokenizer} is the target language's. */
  public Corrections(List<Utterance> originals, Tokenizer tokenizer) {
    this.tokenizer = tokenizer;
    this.originals = Utterance.byId(originals);
  }

  public static boolean isGiven(Utterance utterance) {
    return utterance.metadata().containsKey(FIELD);
  }

  /** The source utterance that a ported one translates, if there is one. */
  public @Nullable Utterance originalOf(Utterance ported) {
    Utterance original = originals.get(ported.id());
    return original != null ? original : originals.get(MachineRank.idWithoutRank(ported));
  }

  /**
   * {@code ported} with the labels. One replaces the translations of the original with its id, and
   * any other utterance with its words; any other is added to train. Test stays as it is. A sample
   * only makes way, for it is never shown.
   */
  public List<Utterance> apply(List<Utterance> ported, List<Utterance> labels) {
    if (labels.isEmpty()) {
      return ported;
    }
    Map<List<String>, Utterance> byWords = new LinkedHashMap<>();
    Map<String, Utterance> byId = new HashMap<>();
    labels.forEach(label -> byId.put(label.id(), label));
    // Of two labels with one id, the later stands.
    List<Utterance> latest =
        labels.stream().filter(label -> label.equals(byId.get(label.id()))).toList();
    latest.forEach(label -> byWords.put(words(label), label));
    Map<String, List<Utterance>> translations =
        ported.stream()
            .collect(Collectors.groupingBy(each -> requireNonNull(originalOf(each)).id()));
    Map<String, Utterance> corrected = new LinkedHashMap<>();
    Set<Utterance> used = new HashSet<>();
    for (Utterance utterance : ported) {
      Utterance original = requireNonNull(originalOf(utterance));
      Utterance label = byId.getOrDefault(original.id(), byWords.get(words(utterance)));
      if (label == null || utterance.partition() == Partition.TEST) {
        corrected.putIfAbsent(utterance.id(), utterance);
      } else if (!MachineRank.isSample(utterance)) {
        used.add(label);
        String id = byId.containsKey(original.id()) ? original.id() : utterance.id();
        corrected.put(id, given(label, id, original, translations));
      }
    }
    for (Utterance label : latest) {
      Utterance original = originals.get(label.id());
      if (!used.contains(label) && (original == null || original.partition() != Partition.TEST)) {
        corrected.put(label.id(), given(label, label.id(), original, translations));
      }
    }
    return List.copyOf(corrected.values());
  }

  private List<String> words(Utterance utterance) {
    return tokenizer.tokenize(utterance.text()).forms();
  }

  private Utterance given(
      Utterance label,
      String id,
      @Nullable Utterance original,
      Map<String, List<Utterance>> translations) {
    if (original == null) {
      return Metadata.with(label.withPartition(Partition.TRAIN), FIELD, "true");
    }
    String intent = label.intent() != null ? label.intent() : original.intent();
    return Metadata.with(
        new Utterance(
            id,
            label.text(),
            intent,
            new ConceptDetails(tokenizer)
                .completed(label, original, translations.getOrDefault(original.id(), List.of())),
            original.partition(),
            original.metadata()),
        FIELD,
        "true");
  }
}
