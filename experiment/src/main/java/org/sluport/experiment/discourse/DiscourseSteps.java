package org.sluport.experiment.discourse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.adapt.style.StyleSettings;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.TextLines;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.format.Documents;
import org.sluport.discourse.parser.DiscourseModel;
import org.sluport.discourse.parser.DiscourseTrainer;
import org.sluport.discourse.score.DiscourseEvaluation;
import org.sluport.discourse.score.Folds;
import org.sluport.experiment.ModelFolder;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepResults;
import org.sluport.experiment.step.StepRunner;
import org.sluport.metrics.Resampling;

/** Plans a discourse experiment's steps, and gathers their results. */
public final class DiscourseSteps {
  private static final String CROSS_VALIDATION = "cross-validation";

  /** One system's work on one test: a step for each fold. */
  private record Trial(String test, Given given, String system, List<Step<Parses>> parses) {}

  private final DiscourseSettings.Root root;
  private final DiscourseSettings settings;
  private final StepRunner runner;
  private final Map<List<Path>, Step<List<Document>>> readers = new HashMap<>();
  private final Map<String, List<Document>> gold = new LinkedHashMap<>();
  private final Map<String, Step<DiscourseModel>> models = new LinkedHashMap<>();
  private final List<Trial> trials = new ArrayList<>();
  private final Map<List<Path>, List<Document>> corpora = new HashMap<>();

  /** Documents, and a step whose key stands for them. */
  private record Part(List<Document> documents, Step<List<Document>> step) {}

  public DiscourseSteps(DiscourseSettings.Root root, StepRunner runner) {
    this.root = root;
    this.runner = runner;
    settings = root.discourse();
  }

  /** Runs what is not cached, and stages the models. */
  public DiscourseResults run(OutputFolder output, Notices notices) {
    Part train = part(settings.train(), notices);
    if (train.documents().isEmpty()) {
      throw new InputException(
          "no annotated document is there to train on; name a corpus with relations, or change discourse.train.partitions");
    }
    if (settings.folds() > 0) {
      planFolds(train);
    } else {
      planTests(train, notices);
    }
    StepResults done =
        runner.run(
            Stream.concat(
                    models.values().stream(),
                    trials.stream().flatMap(trial -> trial.parses().stream()))
                .toList());
    String first = settings.systems().keySet().iterator().next();
    models.forEach(
        (name, model) -> {
          if (name.equals(first)) {
            output.stageLink(ModelFolder.MODEL_FILE, done.file(model));
          }
          if (settings.systems().size() > 1) {
            output.stageLink(name + "/" + ModelFolder.MODEL_FILE, done.file(model));
          }
        });
    List<DiscourseResults.Test> tests = new ArrayList<>();
    gold.forEach(
        (name, documents) ->
            settings
                .given()
                .forEach(
                    given -> {
                      List<DiscourseResults.Scored> systems =
                          trials.stream()
                              .filter(trial -> trial.test().equals(name) && trial.given() == given)
                              .map(trial -> score(trial, documents, done))
                              .toList();
                      if (!systems.isEmpty()) {
                        tests.add(new DiscourseResults.Test(name, given, documents, systems));
                      }
                    }));
    return new DiscourseResults(root, train.documents(), tests, runner.reports());
  }

  private DiscourseResults.Scored score(Trial trial, List<Document> documents, StepResults done) {
    Map<String, List<Relation>> all = new HashMap<>();
    trial.parses().forEach(step -> all.putAll(done.get(step).byDocument()));
    List<List<Relation>> found =
        documents.stream().map(document -> all.getOrDefault(document.id(), List.of())).toList();
    return new DiscourseResults.Scored(
        trial.system(),
        found,
        new DiscourseEvaluation(documents, found, Resampling.DEFAULT.withSeed(root.seed())));
  }

  private void planTests(Part train, Notices notices) {
    Map<String, DocumentChoice> choices = new LinkedHashMap<>(settings.tests());
    if (choices.isEmpty()) {
      Stream.of(Partition.DEV, Partition.TEST)
          .filter(
              partition ->
                  train.documents().stream()
                      .noneMatch(document -> document.partition() == partition))
          .forEach(
              partition ->
                  choices.put(
                      partition.name().toLowerCase(Locale.ROOT), DocumentChoice.of(partition)));
    }
    Map<String, Part> tests = new LinkedHashMap<>();
    choices.forEach(
        (name, choice) -> {
          Part test = part(choice, notices);
          if (!test.documents().isEmpty()) {
            requireUnseen(name, test, train);
            tests.put(name, test);
            gold.put(name, test.documents());
          } else if (!settings.tests().isEmpty()) {
            throw new InputException(
                "discourse.tests."
                    + name
                    + " has no annotated document; change its corpus, partitions or genres");
          }
        });
    if (tests.isEmpty()) {
      notices.add(
          "nothing is scored, as the corpus has no dev or test part; for figures, add --set discourse.folds=5");
    }
    settings
        .systems()
        .forEach(
            (name, system) -> {
              Step<DiscourseModel> model = train(name, system, train);
              models.put(name, model);
              tests.forEach(
                  (test, part) -> {
                    if (settings.parserOf(system).syntax()
                        && hasSyntax(train)
                        && !hasSyntax(part)) {
                      notices.add(
                          name
                              + " is not tested on "
                              + test
                              + ", which has no syntax; for that, set syntax: false");
                      return;
                    }
                    givens(part)
                        .forEach(
                            given ->
                                trials.add(
                                    new Trial(
                                        test,
                                        given,
                                        name,
                                        List.of(
                                            parse(name + ": parse " + test, model, part, given)))));
                  });
            });
  }

  private static void requireUnseen(String name, Part test, Part train) {
    Map<String, String> trained = new HashMap<>();
    train
        .documents()
        .forEach(each -> trained.putIfAbsent(Document.lettersOf(each.text()), each.id()));
    trained.remove("");
    for (Document document : test.documents()) {
      String seen = trained.get(Document.lettersOf(document.text()));
      if (seen != null) {
        throw new InputException(
            "discourse.tests."
                + name
                + " has "
                + document.id()
                + ", which is trained on"
                + (seen.equals(document.id())
                    ? "; keep them apart by partitions or genres"
                    : " as " + seen + "; remove one of the two"));
      }
    }
  }

  /** Where only connectives are annotated, giving them leaves nothing to score. */
  private List<Given> givens(Part test) {
    boolean whole =
        test.documents().stream().allMatch(document -> document.coverage() == Coverage.RELATIONS);
    return settings.given().stream().filter(given -> whole || given == Given.NOTHING).toList();
  }

  private void planFolds(Part all) {
    gold.put(CROSS_VALIDATION, all.documents());
    settings
        .systems()
        .forEach(
            (name, system) -> {
              Map<Given, List<Step<Parses>>> parses = new EnumMap<>(Given.class);
              for (int fold = 0; fold < settings.folds(); fold++) {
                String title = name + ", fold " + (fold + 1);
                Step<DiscourseModel> model = train(title, system, fold(all, fold, false));
                for (Given given : givens(all)) {
                  parses
                      .computeIfAbsent(given, unused -> new ArrayList<>())
                      .add(parse(title + ": parse", model, fold(all, fold, true), given));
                }
              }
              parses.forEach(
                  (given, steps) -> trials.add(new Trial(CROSS_VALIDATION, given, name, steps)));
            });
  }

  private Part fold(Part all, int fold, boolean heldOut) {
    List<Document> documents =
        Folds.select(all.documents(), settings.folds(), fold, root.seed(), heldOut);
    return new Part(
        documents,
        Step.of("discourse fold", "fold")
            .minor()
            .inputs(all.step())
            .settings(settings.folds(), fold, root.seed(), heldOut)
            .inMemory(in -> documents));
  }

  /** Documents are read before the plan is made, as it depends on the partitions that they have. */
  private Part part(DocumentChoice choice, Notices notices) {
    List<Path> paths = choice.corpus().isEmpty() ? settings.corpus() : choice.corpus();
    List<Document> all =
        corpora.computeIfAbsent(
            paths,
            unused ->
                Documents.read(
                    paths, new ReadOptions(root.encoding(), settings.language(), notices)));
    Step<List<Document>> reader =
        readers.computeIfAbsent(
            paths,
            unused -> {
              List<Path> files = Documents.files(paths, root.encoding());
              return Step.of("discourse corpus", "corpus")
                  .minor()
                  .settings(
                      files,
                      all.stream()
                          .map(document -> document.id() + " " + document.partition())
                          .toList(),
                      root.encoding(),
                      settings.language())
                  .inMemory(in -> all);
            });
    notices.addCases(
        "documents without annotation were left out",
        all.stream()
            .filter(document -> document.coverage() == Coverage.NONE)
            .map(Document::id)
            .toList());
    List<Document> chosen = choice.among(all);
    return new Part(
        chosen,
        Step.of("discourse documents", "documents")
            .minor()
            .inputs(reader)
            .settings(chosen.stream().map(Document::id).toList())
            .inMemory(in -> chosen));
  }

  private Step<DiscourseModel> train(String title, DiscourseSystem system, Part train) {
    List<Step<WrittenStyle>> style = style(system);
    return Step.of("discourse train", title + ": train")
        .inputs(train.step())
        .inputs(style)
        .settings(settings.parserOf(system), root.seed())
        .provenance(Map.of(DiscourseFolder.LANGUAGE, settings.language().tag()))
        .cached(
            DiscourseModel.FORMAT,
            in -> {
              DiscourseTrainer trainer =
                  new DiscourseTrainer(settings.parserOf(system), root.seed());
              return (style.isEmpty() ? trainer : trainer.withStyle(in.get(style.get(0))))
                  .train(in.get(train.step()), in.notices());
            });
  }

  private static Step<Parses> parse(
      String title, Step<DiscourseModel> model, Part test, Given given) {
    return Step.of("discourse parse", title + ", " + given.label())
        .inputs(model, test.step())
        .settings(given)
        .cached(
            Parses.FORMAT,
            in ->
                new Parses(
                    in.get(test.step()).parallelStream()
                        .collect(
                            Collectors.toMap(
                                Document::id, document -> given.parse(in.get(model), document)))));
  }

  private static boolean hasSyntax(Part part) {
    return part.documents().stream()
        .flatMap(document -> document.words().stream())
        .anyMatch(word -> word.pos() != null);
  }

  /** One step if the system punctuates, and otherwise none. */
  private List<Step<WrittenStyle>> style(DiscourseSystem system) {
    if (!system.punctuate()) {
      return List.of();
    }
    return List.of(
        Step.of("discourse style", "learn punctuation")
            .settings(settings.text(), settings.language(), root.encoding(), root.seed())
            .cached(
                WrittenStyle.FORMAT,
                in ->
                    WrittenStyle.train(
                        settings.text().stream()
                            .flatMap(file -> TextLines.readAll(file, root.encoding()).stream())
                            .filter(line -> !line.isBlank())
                            .toList(),
                        settings.language(),
                        StyleSettings.DEFAULT,
                        root.seed())));
  }
}
