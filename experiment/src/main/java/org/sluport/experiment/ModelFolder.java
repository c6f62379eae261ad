package org.sluport.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelFile;
import org.sluport.engines.service.Service;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.model.Engine;
import org.sluport.experiment.model.FusedModel;
import org.sluport.experiment.model.SourceSideModel;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.rerank.Reranker;
import org.sluport.slu.Understander;
import org.sluport.slu.model.SluModel;

/**
 * Finds and loads the models that an experiment has published. A path may name a model file, the
 * folder of a language or system, or that of an experiment with one language.
 */
public final class ModelFolder {
  public static final String MODEL_FILE = "model.sluport";
  public static final String TRANSLATOR_FILE = "translator.sluport";
  public static final String REVERSE_TRANSLATOR_FILE = "reverse-translator.sluport";

  private static final String NO_MODEL =
      "holds no model; name a folder that port, train or run wrote";
  private static final String NO_TRANSLATOR =
      "holds no translator; name a folder from train-smt, or from port with --strategy source or fused";

  private ModelFolder() {}

  public static Understander load(Path path) {
    return load(path, null);
  }

  /**
   * {@code allowed} is the outside engine that the model may use even if it comes from elsewhere.
   */
  public static Understander load(Path path, @Nullable Service allowed) {
    Path file = find(path, MODEL_FILE, NO_MODEL);
    Understander model = read(file);
    sourceSide(model).ifPresent(onSource -> checkEngine(file, onSource.translator(), allowed));
    return model;
  }

  /** The source-language models of a port that re-ranks. */
  public static Reranker loadReranker(Path path) {
    return sourceSide(read(find(path, MODEL_FILE, NO_MODEL)))
        .map(SourceSideModel::reranker)
        .orElseThrow(
            () ->
                new InputException(
                    path, "holds no joint model; name a port's source folder, or give --corpus"));
  }

  private static Understander read(Path file) {
    return ModelFile.load(
        file, List.of(SluModel.FORMAT, SourceSideModel.FORMAT, FusedModel.FORMAT));
  }

  private static Optional<SourceSideModel> sourceSide(Understander model) {
    return (model instanceof FusedModel fused ? fused.source() : model)
            instanceof SourceSideModel onSource
        ? Optional.of(onSource)
        : Optional.empty();
  }

  /** A port's translator goes into its source language, and one from bitext alone out of it. */
  public static TranslatorModel loadTranslator(Path path, boolean reverse) {
    return loadTranslator(path, reverse, null);
  }

  public static TranslatorModel loadTranslator(
      Path path, boolean reverse, @Nullable Service allowed) {
    if (reverse && Files.isRegularFile(path)) {
      throw new InputException(path, "a file translates one way only; name its folder");
    }
    Path file = find(path, reverse ? REVERSE_TRANSLATOR_FILE : TRANSLATOR_FILE, NO_TRANSLATOR);
    TranslatorModel model = ModelFile.load(file, TranslatorModel.FORMAT);
    checkEngine(file, model, allowed);
    return model;
  }

  /**
   * Only whoever trained a model has agreed to the program that it runs, or the host that it calls.
   */
  private static void checkEngine(Path file, TranslatorModel model, @Nullable Service allowed) {
    if (model.engine() instanceof Engine.Outside outside
        && outside.service() != Service.APERTIUM
        && outside.service() != allowed
        && !OutputFolder.isPublishedBeside(outside.cache(), file)) {
      throw new InputException(
          file,
          "this model was trained in another place, and hands text to "
              + ConfigTree.of(outside.settings())
              + "; if you trust that, add --mt "
              + ConfigTree.of(outside.service()));
    }
  }

  /** One path for each model that {@code path} names: itself, or its languages' folders. */
  public static List<Path> languages(Path path) {
    return Files.isDirectory(path) ? foldersWith(path, MODEL_FILE, NO_MODEL) : List.of(path);
  }

  private static List<Path> foldersWith(Path path, String name, String whenAbsent) {
    if (Files.isRegularFile(path.resolve(name))) {
      return List.of(path);
    }
    List<Path> languages;
    try (Stream<Path> entries = Files.list(path)) {
      languages =
          entries.filter(folder -> Files.isRegularFile(folder.resolve(name))).sorted().toList();
    } catch (IOException e) {
      throw InputException.of(path, e);
    }
    if (languages.isEmpty()) {
      throw new InputException(path, whenAbsent);
    }
    return languages;
  }

  private static Path find(Path path, String name, String whenAbsent) {
    if (!Files.isDirectory(path)) {
      return path;
    }
    List<Path> languages = foldersWith(path, name, whenAbsent);
    if (languages.size() > 1) {
      throw new InputException(
          path,
          "holds several models; name one of "
              + languages.stream().map(Path::toString).collect(Collectors.joining(", ")));
    }
    return languages.get(0).resolve(name);
  }
}
