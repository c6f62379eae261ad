package org.sluport.discourse.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.TextLines;

/** What a file holds, told from its name where that is conventional, and else from its start. */
enum FileKind {
  PIPES,
  CONLLU,
  /** DISRPT's tokens without sentences, which give way to CoNLL-U of the same name. */
  TOKENS,
  TREES,
  LUNA,
  CONLL_PARSES,
  CONLL_RELATIONS,
  TEXT,
  OTHER;

  private static final int START = 8192;

  /** Not the "((laughs))" with which a transcript may start. */
  private static final Pattern TREE =
      Pattern.compile("\\(\\s*((ROOT|TOP|S)\\s*\\(|\\(\\s*([^\\s()]+\\s*\\(|\\)))");

  private static final Pattern WORD_LINE = Pattern.compile("(?m)^1(\t[^\t\n]*){9}$");
  private static final Pattern OBJECT = Pattern.compile("\\{\\s*\"");

  static FileKind of(Path file, Charset charset) {
    return switch (FileNames.extension(file)) {
      case "pipe" -> PIPES;
      case "conllu" -> CONLLU;
      case "tok" -> TOKENS;
      case "ptb", "mrg" -> TREES;
      case "rels" -> OTHER;
      default -> ofStart(file, start(file, charset));
    };
  }

  private static FileKind ofStart(Path file, String start) {
    if (OBJECT.matcher(start).lookingAt() || FileNames.extension(file).equals("json")) {
      if (start.contains("\"TokenList\"")
          || (start.isEmpty() && FileNames.plainName(file).equals(Conll2015.RELATIONS))) {
        return CONLL_RELATIONS;
      }
      return start.matches("(?s)\\{\\s*\"[^\"]*\"\\s*:\\s*\\{\\s*\"sentences\".*")
          ? CONLL_PARSES
          : LUNA;
    }
    if (Pipes.fits(start.lines().findFirst().orElse(""))) {
      return PIPES;
    }
    if (TREE.matcher(start).lookingAt()) {
      return TREES;
    }
    if (start.startsWith("# newdoc") || WORD_LINE.matcher(start).find()) {
      return CONLLU;
    }
    return start.isEmpty() ? OTHER : TEXT;
  }

  private static String start(Path file, Charset charset) {
    try (InputStream in = TextLines.bytesOf(file)) {
      return TextLines.withoutMark(new String(in.readNBytes(START), charset)).strip();
    } catch (IOException e) {
      throw InputException.of(file, e);
    }
  }
}
