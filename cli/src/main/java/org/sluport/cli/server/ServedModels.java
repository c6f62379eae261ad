package org.sluport.cli.server;

import io.javalin.http.NotFoundResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.engines.service.Service;
import org.sluport.experiment.ModelFolder;

/** The models of a server, one for each language. */
public final class ServedModels {
  private final List<ServedModel> models;

  private ServedModels(List<ServedModel> models) {
    this.models = List.copyOf(models);
  }

  /** Loads every language under these paths; see {@link ModelFolder}. */
  public static ServedModels load(List<Path> paths, @Nullable Service allowed) {
    Map<Language, Path> origins = new HashMap<>();
    List<ServedModel> models = new ArrayList<>();
    for (Path path :
        paths.stream().flatMap(each -> ModelFolder.languages(each).stream()).toList()) {
      ServedModel model = ServedModel.load(path, allowed);
      Path other = origins.putIfAbsent(model.language(), path);
      if (other != null) {
        throw new InputException(
            path, "is a model of " + model.language() + ", as " + other + " is; serve one of them");
      }
      models.add(model);
    }
    return new ServedModels(models);
  }

  /** The tags, with commas between them. */
  public String languages() {
    return models.stream().map(model -> model.language().tag()).collect(Collectors.joining(", "));
  }

  List<ServedModel> all() {
    return models;
  }

  /** The model with that tag, or else the only one of that language. */
  ServedModel choose(@Nullable String tag) {
    if (tag == null) {
      if (models.size() > 1) {
        throw new InputException("name a \"language\", one of " + languages());
      }
      return models.get(0);
    }
    Language wanted = new Language(tag);
    List<ServedModel> near = new ArrayList<>();
    for (ServedModel model : models) {
      if (model.language().equals(wanted)) {
        return model;
      }
      if (model.language().code().equals(wanted.code())) {
        near.add(model);
      }
    }
    if (near.size() != 1) {
      throw new NotFoundResponse("no model is for " + wanted + "; name one of " + languages());
    }
    return near.get(0);
  }
}
