package org.sluport.corpora.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.Fingerprint;
import org.sluport.corpora.io.Row;
import org.sluport.corpora.io.Table;

/**
 * Labelled utterances for a person to correct in a spreadsheet. It reads back as a corpus table,
 * and each row's fingerprint tells whether it was changed.
 */
public final class ReviewSheet {
  private static final String ORIGINAL = "source_labels";
  private static final String APPROVED = "approved";
  private static final String FINGERPRINT = "fingerprint";
  private static final List<String> HEADER =
      List.of("id", "trust", "doubt", ORIGINAL, "annot_utt", "intent", APPROVED, FINGERPRINT);
  private static final Pattern REFUSAL = Pattern.compile("(?i)no?|false|0");
  private static final Pattern APPROVAL = Pattern.compile("(?i)y(?:es)?|true|1|ok|x|[✓✔]");
  private static final Pattern BRACKET = Pattern.compile("[\\[\\]［］]");

  /**
   * One row. Concepts must not overlap.
   *
   * @param trust a whole percentage, which no spreadsheet takes for a date
   */
  public record Item(
      Utterance utterance,
      @Nullable Utterance original,
      int trust,
      String doubt,
      boolean approved) {}

  private ReviewSheet() {}

  /** The text of a CSV file. */
  public static String of(List<Item> items) {
    return Table.sheet(',', HEADER, items.stream().map(ReviewSheet::row).toList());
  }

  public static boolean isFromSheet(Utterance utterance) {
    return cell(utterance, FINGERPRINT).isPresent();
  }

  /** Whether this was read from a row that nobody has changed or approved. */
  public static boolean isUntouched(Utterance utterance) {
    String approval = cell(utterance, APPROVED).orElse("no");
    return REFUSAL.matcher(approval).matches() && !isChanged(utterance);
  }

  /** Whether a table is such a sheet. Without fingerprints, every row would pass for corrected. */
  static boolean isHeader(Row header, Place place) {
    List<String> names =
        header.cells().stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    if (names.containsAll(List.of(ORIGINAL, APPROVED)) && !names.contains(FINGERPRINT)) {
      throw place.fault(
          "the column 'fingerprint' is gone, and it tells which rows were corrected; put it back, or delete 'approved' too so that every row counts");
    }
    return names.containsAll(List.of("annot_utt", FINGERPRINT));
  }

  /** Refuses a row that would be learnt from although its reviewer may have meant otherwise. */
  static void requireClear(Utterance row, Place place) {
    if (!isChanged(row)) {
      String approval = cell(row, APPROVED).orElse("no");
      if (!APPROVAL.matcher(approval).matches() && !REFUSAL.matcher(approval).matches()) {
        throw place.fault(
            "cannot tell whether '" + approval + "' approves the row; write yes, no or nothing");
      }
    } else if (BRACKET.matcher(row.text()).find()
        && !BRACKET.matcher(BracketedText.withoutSlots(cell(row, ORIGINAL).orElse(""))).find()) {
      throw place.fault(
          "annot_utt has a bracket that marks no concept; write each as [name : words]");
    }
  }

  private static boolean isChanged(Utterance row) {
    return !fingerprint(row).equalsIgnoreCase(cell(row, FINGERPRINT).orElse(""));
  }

  private static Optional<String> cell(Utterance row, String column) {
    return row.metadata().entrySet().stream()
        .filter(each -> each.getKey().equalsIgnoreCase(column))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static List<String> row(Item item) {
    Utterance utterance = item.utterance();
    return List.of(
        utterance.id(),
        Integer.toString(item.trust()),
        item.doubt(),
        item.original() == null ? "" : annotated(item.original()),
        annotated(utterance),
        Objects.requireNonNullElse(utterance.intent(), ""),
        item.approved() ? "yes" : "",
        fingerprint(utterance));
  }

  private static String annotated(Utterance utterance) {
    return BracketedText.annotate(utterance.text(), utterance.concepts());
  }

  private static String fingerprint(Utterance utterance) {
    return Fingerprint.of(annotated(utterance) + "|" + utterance.intent());
  }
}
