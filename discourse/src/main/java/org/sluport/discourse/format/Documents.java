package org.sluport.discourse.format;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.Folders;
import org.sluport.corpora.io.TextLines;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;

/** Reads documents from files and folders of any of the formats, which need not be named. */
public final class Documents {
  private final ReadOptions options;
  private final Faults faults = new Faults();
  private final Splits splits = new Splits();
  private final Map<String, Document> documents = new LinkedHashMap<>();
  private final Map<String, String> annotatedTexts = new HashMap<>();

  private Documents(ReadOptions options) {
    this.options = options;
  }

  /**
   * The documents under {@code paths}. Files of one name, such as {@code gold/a}, {@code raw/a},
   * {@code const/a.ptb} and {@code dep/a.conllu}, are one document. What is left out or adjusted is
   * counted and named in the notices.
   */
  public static List<Document> read(List<Path> paths, ReadOptions options) {
    Documents reader = new Documents(options);
    Bundles.find(paths, options.charset()).forEach(reader::read);
    if (reader.documents.isEmpty()) {
      throw new InputException(
          paths.stream().map(Path::toString).collect(Collectors.joining(", "))
              + ": holds no document; name text, pipe files, CoNLL-U, trees, or LUNA or CoNLL-2015 JSON");
    }
    reader.faults.report(options.notices());
    return List.copyOf(reader.documents.values());
  }

  /** The files that hold the texts, syntax and relations of those documents. */
  public static List<Path> files(List<Path> paths, Charset charset) {
    return Bundles.find(paths, charset).stream()
        .flatMap(bundle -> bundle.files().values().stream())
        .toList();
  }

  private void read(Bundles.Bundle bundle) {
    Map<FileKind, Path> files = bundle.files();
    Path luna = files.get(FileKind.LUNA);
    Path parses = files.get(FileKind.CONLL_PARSES);
    Path relations = files.get(FileKind.CONLL_RELATIONS);
    if (luna != null) {
      JsonNode dialog = WholeFiles.json(luna, options.charset());
      if (!dialog.path("tokens").isArray()) {
        throw new InputException(
            luna,
            "is neither a LUNA dialog, with \"tokens\", nor CoNLL-2015 JSON; name other files");
      }
      add(LunaDialog.read(bundle.name(), luna, dialog, faults), "", luna, FileKind.LUNA);
    } else if (parses != null) {
      readConll(parses, relations);
    } else if (relations != null) {
      throw new InputException(
          relations, "has relations without their words; put " + Conll2015.PARSES + " beside it");
    } else {
      readLayers(bundle.name(), files);
    }
  }

  private void readConll(Path parses, @Nullable Path relations) {
    JsonNode all = WholeFiles.json(parses, options.charset());
    List<Document> parsed = new ArrayList<>();
    Path folder = Bundles.folderOf(parses).resolve("raw");
    Map<String, Path> texts = new HashMap<>();
    if (Files.isDirectory(folder)) {
      Folders.list(folder).forEach(file -> texts.put(FileNames.plainName(file), file));
    }
    for (Map.Entry<String, JsonNode> entry : all.properties()) {
      Path raw = texts.get(entry.getKey());
      Document document =
          ConllParses.read(
              entry.getKey(),
              entry.getValue(),
              raw == null ? null : WholeFiles.text(raw, options.charset()),
              parses,
              faults);
      String stated = entry.getValue().path("coverage").asText("");
      Coverage coverage =
          Arrays.stream(Coverage.values())
              .filter(value -> value.name().equals(stated))
              .findFirst()
              .orElse(Coverage.RELATIONS);
      parsed.add(document.withRelations(relations == null ? Coverage.NONE : coverage, List.of()));
    }
    for (Document document :
        relations == null
            ? parsed
            : Conll2015.annotate(parsed, relations, options.charset(), faults)) {
      add(
          document,
          all.path(document.id()).path("genre").asText(""),
          parses,
          FileKind.CONLL_PARSES);
    }
  }

  private void readLayers(String name, Map<FileKind, Path> files) {
    Path conllu = files.getOrDefault(FileKind.CONLLU, files.get(FileKind.TOKENS));
    Path treeFile = files.get(FileKind.TREES);
    Path raw = files.get(FileKind.TEXT);
    Path pipes = files.get(FileKind.PIPES);
    if (pipes != null && raw == null) {
      throw new InputException(
          pipes,
          "its text is missing; put a file of the same name in a folder raw beside this file's folder, or name the text too");
    }
    List<Conllu.Part> parts =
        conllu == null ? List.of() : Conllu.read(conllu, lines(conllu), faults);
    if (conllu != null && raw == null && (treeFile == null || parts.size() > 1)) {
      for (Conllu.Part part : parts) {
        String id = part.id.isEmpty() ? name : part.id;
        add(
            withConnectives(Layout.ofDrafts(id, part.drafts), part),
            part.genre,
            conllu,
            FileKind.CONLLU);
      }
      return;
    }
    List<Trees.Tree> trees = treeFile == null ? List.of() : Trees.read(treeFile, lines(treeFile));
    List<Draft> drafts =
        parts.isEmpty()
            ? trees.stream().map(Trees.Tree::leaves).toList()
            : parts.stream().flatMap(part -> part.drafts.stream()).toList();
    Document document =
        raw == null
            ? Layout.ofDrafts(name, drafts)
            : RawText.document(
                name, WholeFiles.text(raw, options.charset()), options.language(), drafts, faults);
    document = trees.isEmpty() ? document : Trees.attach(document, trees, faults);
    if (pipes != null) {
      document = Pipes.annotate(document, pipes, lines(pipes), faults);
      String twin =
          document.coverage() == Coverage.NONE
              ? null
              : annotatedTexts.putIfAbsent(document.text(), name);
      if (twin != null && join(document, Objects.requireNonNull(documents.get(twin)))) {
        return;
      }
    }
    add(
        document,
        parts.isEmpty() ? "" : parts.get(0).genre,
        files.values().iterator().next(),
        FileKind.TEXT);
  }

  /** Some corpora annotate one text in several passes, each with a file of its own. */
  private boolean join(Document later, Document earlier) {
    if (!later.words().equals(earlier.words())
        || Faults.joinTwins(later.relations()).equals(earlier.relations())) {
      return false;
    }
    faults.add(Fault.SAME_TEXT, later.id());
    documents.put(
        earlier.id(),
        earlier.withRelations(
            Faults.joinTwins(
                Stream.concat(earlier.relations().stream(), later.relations().stream()).toList())));
    return true;
  }

  private static Document withConnectives(Document document, Conllu.Part part) {
    return document.withRelations(
        part.labelled ? Coverage.CONNECTIVES : Coverage.NONE,
        part.connectives.stream()
            .map(
                words ->
                    new Relation(
                        RelationType.EXPLICIT, List.of(), words, WordSet.EMPTY, WordSet.EMPTY))
            .toList());
  }

  private List<String> lines(Path file) {
    return TextLines.readAll(file, options.charset());
  }

  private void add(Document read, String genre, Path file, FileKind kind) {
    Document document =
        new Document(
            read.id(),
            read.text(),
            genre,
            splits.of(read.id(), file, kind),
            read.words(),
            read.sentences(),
            read.coverage(),
            Faults.joinTwins(read.relations()));
    if (documents.putIfAbsent(document.id(), document) != null) {
      throw new InputException(
          file,
          "has the document '"
              + document.id()
              + "', which was already read; name each document once");
    }
  }
}
