package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sluport.corpora.Notices;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.TextLines;

/** The platforms whose files are read. */
public enum BotFormat {
  RASA,
  DIALOGFLOW,
  ALEXA;

  private static final int HEAD_BYTES = 1 << 16;
  private static final int DEEPEST = 5;
  private static final Pattern RASA_YAML = Pattern.compile("(?m)^\\W{0,3}nlu[\"']? *+:(?:\\s|$)");
  private static final Pattern RASA_JSON =
      Pattern.compile("\"(?:rasa_nlu_data|common_examples)\"\\s*+:\\s*+[\\[{]");
  private static final Pattern ALEXA_JSON =
      Pattern.compile("\"(?:interactionModel|languageModel)\"\\s*+:\\s*+\\{");

  /** Whether {@code path} is to be read as a bot. Looks only at names and at how files begin. */
  public static boolean isBot(Path path) {
    if (!Files.isDirectory(path)) {
      return Files.isRegularFile(path)
          && (BotFiles.isZip(path)
              || isYaml(FileNames.plainName(path))
              || ofFile(path).isPresent());
    }
    return BotFiles.list(path, DEEPEST, Notices.IGNORED).stream()
        .anyMatch(file -> isData(FileNames.plainName(file)) && ofFile(file).isPresent());
  }

  /** The platform that a file with this name and content belongs to. */
  static Optional<BotFormat> of(String name, byte[] content) {
    // Keys are ASCII, so this finds them whatever the encoding.
    String head =
        new String(content, 0, Math.min(content.length, HEAD_BYTES), ISO_8859_1).replace("\0", "");
    if (name.equals(Dialogflow.AGENT) || name.endsWith("/" + Dialogflow.AGENT)) {
      return Optional.of(DIALOGFLOW);
    }
    if (RASA_YAML.matcher(head).find() || RASA_JSON.matcher(head).find()) {
      return Optional.of(RASA);
    }
    return ALEXA_JSON.matcher(head).find() ? Optional.of(ALEXA) : Optional.empty();
  }

  /** Whether a file's name is that of YAML. */
  public static boolean isYaml(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".yml") || lower.endsWith(".yaml");
  }

  static boolean isData(String name) {
    return isYaml(name) || name.toLowerCase(Locale.ROOT).endsWith(".json");
  }

  private static Optional<BotFormat> ofFile(Path file) {
    try (InputStream in = TextLines.bytesOf(file)) {
      return of(FileNames.plainName(file), in.readNBytes(HEAD_BYTES));
    } catch (IOException e) {
      // Whoever reads it as something else says what is wrong.
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
