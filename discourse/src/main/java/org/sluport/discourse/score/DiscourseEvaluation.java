package org.sluport.discourse.score;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.metrics.Difference;
import org.sluport.metrics.Direction;
import org.sluport.metrics.Evaluation;
import org.sluport.metrics.McNemar;
import org.sluport.metrics.Measure;
import org.sluport.metrics.Metric;
import org.sluport.metrics.Resampling;
import org.sluport.metrics.Score;
import org.sluport.metrics.Scorecard;
import org.sluport.metrics.Tally;
import org.sluport.metrics.report.ScoreJson;
import org.sluport.metrics.report.ScoreText;
import org.sluport.metrics.report.TextTable;

/** Every figure of one parser on some documents. Intervals resample whole documents. */
public final class DiscourseEvaluation implements Evaluation {
  private static final List<Aspect> TESTED =
      List.of(
          Aspect.CONNECTIVE,
          Aspect.OVERALL,
          Aspect.SS_ARG2,
          Aspect.SS_ARG1,
          Aspect.PS_ARG2,
          Aspect.PS_ARG1,
          Aspect.ALL_ARG2,
          Aspect.ALL_ARG1);

  private final List<Aspect> aspects;
  private final Map<Aspect, List<Matches.Outcome>> outcomes = new EnumMap<>(Aspect.class);
  private final Scorecard scorecard;

  /** The hypothesis is a document with the relations that were found. */
  private record AspectMetric(Aspect aspect, Rate rate, List<String> senses)
      implements Metric<Document> {
    @Override
    public Measure measure() {
      String signature =
          (aspect == Aspect.OVERALL_UNTRIMMED
                  ? "edge-punctuation:kept"
                  : "edge-punctuation:dropped")
              + "|average:"
              + (aspect == Aspect.SENSE ? "macro" : "micro");
      return new Measure(
          nameOf(aspect, rate),
          aspect.label() + " " + rate.label(),
          signature,
          Direction.HIGHER_IS_BETTER);
    }

    @Override
    public int width() {
      return aspect == Aspect.SENSE ? 3 * senses.size() : 3;
    }

    @Override
    public Function<Document, int[]> against(Document reference) {
      return hypothesis -> {
        Matches matches = new Matches(reference, hypothesis.relations());
        return aspect == Aspect.SENSE
            ? matches.senseCounts(senses)
            : matches.outcome(aspect).counts();
      };
    }

    @Override
    public OptionalDouble score(long[] totals) {
      return rate.of(totals);
    }
  }

  /** Scores {@code found}, which has the relations of each gold document in turn. */
  public DiscourseEvaluation(
      List<Document> gold, List<List<Relation>> found, Resampling resampling) {
    aspects = Arrays.stream(Aspect.values()).filter(aspect -> applies(aspect, gold)).toList();
    List<String> senses =
        gold.stream()
            .flatMap(document -> document.relations().stream())
            .filter(relation -> relation.type() != RelationType.NO_REL)
            .flatMap(relation -> relation.senses().stream())
            .distinct()
            .sorted()
            .toList();
    List<Matches> matches =
        IntStream.range(0, gold.size())
            .mapToObj(at -> new Matches(gold.get(at), found.get(at)))
            .toList();
    List<Tally> tallies = new ArrayList<>();
    for (Aspect aspect : aspects) {
      List<Matches.Outcome> each =
          matches.stream().map(document -> document.outcome(aspect)).toList();
      outcomes.put(aspect, each);
      List<int[]> counts =
          aspect == Aspect.SENSE
              ? matches.stream().map(document -> document.senseCounts(senses)).toList()
              : each.stream().map(Matches.Outcome::counts).toList();
      for (Rate rate : Rate.values()) {
        AspectMetric metric = new AspectMetric(aspect, rate, senses);
        tallies.add(new Tally(metric, metric.measure(), gold.size(), counts::get));
      }
    }
    scorecard = new Scorecard(tallies, resampling);
  }

  private static boolean applies(Aspect aspect, List<Document> gold) {
    if (gold.stream().anyMatch(document -> document.coverage() != Coverage.RELATIONS)) {
      return aspect == Aspect.CONNECTIVE;
    }
    Stream<Relation> explicit =
        gold.stream()
            .flatMap(document -> document.relations().stream())
            .filter(Relation::isExplicit);
    return switch (aspect.group()) {
      case SUPPLEMENT ->
          explicit.anyMatch(relation -> !relation.sup1().isEmpty() || !relation.sup2().isEmpty());
      case ATTRIBUTION -> explicit.anyMatch(relation -> !relation.attribution().isEmpty());
      default -> true;
    };
  }

  private static String nameOf(Aspect aspect, Rate rate) {
    return aspect.key() + "_" + rate.name().toLowerCase(Locale.ROOT);
  }

  /** Those that the gold annotates. */
  public List<Aspect> aspects() {
    return aspects;
  }

  public Score score(Aspect aspect, Rate rate) {
    return score(nameOf(aspect, rate));
  }

  @Override
  public Scorecard scorecard() {
    return scorecard;
  }

  /** McNemar's test over the gold relations, with this parser as the first system. */
  public Map<Aspect, McNemar> mcNemar(DiscourseEvaluation baseline) {
    Map<Aspect, McNemar> tests = new EnumMap<>(Aspect.class);
    TESTED.stream()
        .filter(aspects::contains)
        .forEach(aspect -> tests.put(aspect, McNemar.of(right(aspect), baseline.right(aspect))));
    return tests;
  }

  private BitSet right(Aspect aspect) {
    BitSet right = new BitSet();
    int before = 0;
    for (Matches.Outcome outcome : outcomes(aspect)) {
      int shift = before;
      outcome.right().stream().forEach(item -> right.set(shift + item));
      before += outcome.wanted();
    }
    return right;
  }

  private List<Matches.Outcome> outcomes(Aspect aspect) {
    return outcomes.getOrDefault(aspect, List.of());
  }

  /** How many gold items the aspect is about. */
  public int wanted(Aspect aspect) {
    return outcomes(aspect).stream().mapToInt(Matches.Outcome::wanted).sum();
  }

  /** A row for each aspect. */
  public TextTable table() {
    TextTable table = new TextTable().left("Measure").right("Gold", "P", "R", "F1", "95% interval");
    for (Aspect aspect : aspects) {
      Score f1 = score(aspect, Rate.F1);
      table.row(
          aspect.label(),
          wanted(aspect),
          ScoreText.percentage(score(aspect, Rate.PRECISION).value()),
          ScoreText.percentage(score(aspect, Rate.RECALL).value()),
          ScoreText.percentage(f1.value()),
          ScoreText.interval(f1));
    }
    return table;
  }

  /** The F1 differences from {@code baseline}, with both paired tests. */
  public TextTable tableAgainst(DiscourseEvaluation baseline, Predicate<Aspect> shown) {
    Map<String, Difference> differences =
        comparedWith(baseline).stream()
            .collect(Collectors.toMap(each -> each.measure().name(), each -> each));
    TextTable table =
        new TextTable()
            .left("Measure")
            .right("F1 difference", "p randomisation", "Gained", "Lost", "McNemar χ²", "p McNemar");
    mcNemar(baseline)
        .forEach(
            (aspect, test) -> {
              Difference difference =
                  Objects.requireNonNull(differences.get(nameOf(aspect, Rate.F1)));
              if (shown.test(aspect)) {
                table.row(
                    aspect.label(),
                    ScoreText.change(difference.value()),
                    ScoreText.probability(difference.randomisationP()),
                    test.onlyFirst(),
                    test.onlySecond(),
                    String.format(Locale.ROOT, "%.2f", test.chiSquare()),
                    ScoreText.probability(OptionalDouble.of(test.p())));
              }
            });
    return table;
  }

  @Override
  public void writeJson(JsonGenerator json) throws IOException {
    json.writeStartObject();
    ScoreJson.writeFields(json, scorecard);
    json.writeObjectFieldStart("gold");
    for (Aspect aspect : aspects) {
      json.writeNumberField(aspect.key(), wanted(aspect));
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  /** Writes the fields {@code minus_first} and {@code mcnemar} into the object that is open. */
  public void writeComparison(JsonGenerator json, DiscourseEvaluation baseline) throws IOException {
    json.writeFieldName("minus_first");
    ScoreJson.writeDifferences(json, comparedWith(baseline));
    json.writeObjectFieldStart("mcnemar");
    for (Map.Entry<Aspect, McNemar> test : mcNemar(baseline).entrySet()) {
      json.writeObjectFieldStart(test.getKey().key());
      json.writeNumberField("gained", test.getValue().onlyFirst());
      json.writeNumberField("lost", test.getValue().onlySecond());
      json.writeNumberField("chi_square", test.getValue().chiSquare());
      json.writeNumberField("p", test.getValue().p());
      json.writeEndObject();
    }
    json.writeEndObject();
  }
}
