package org.sluport.discourse.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.TextLines;

/** Reads files whose every character counts, and JSON. */
final class WholeFiles {
  static final JsonMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).build();

  private static final int LARGEST_TEXT = 20_000_000;
  private static final int LARGEST_JSON = 500_000_000;

  private WholeFiles() {}

  /** With its line ends and any byte-order mark, which offsets may count. */
  static String text(Path file, Charset charset) {
    return read(file, charset, LARGEST_TEXT);
  }

  static JsonNode json(Path file, Charset charset) {
    return json(TextLines.withoutMark(read(file, charset, LARGEST_JSON)), file, 1);
  }

  static JsonNode json(String text, Path file, long firstLine) {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      long line =
          firstLine + (e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr() - 1));
      throw new InputException(
          file,
          line,
          "not valid JSON ("
              + e.getOriginalMessage().split("[:(\n]", 2)[0].strip()
              + "); mend it or copy the file again");
    }
  }

  /** An offset or index; -1 for anything but a whole number that an int can hold. */
  static int index(JsonNode number) {
    double value = number.isBoolean() ? -1 : number.asDouble(-1);
    return value == (int) value ? (int) value : -1;
  }

  /**
   * Whether a token can be a word. An escape may spell half a character, which no file can hold.
   */
  static boolean isWord(JsonNode token) {
    String form = token.asText("");
    return !form.isBlank()
        && form.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE);
  }

  private static String read(Path file, Charset charset, int limit) {
    try (InputStream in = TextLines.bytesOf(file)) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new InputException(
            file, "is over " + limit / 1_000_000 + " MB; split it into documents");
      }
      String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      if (text.indexOf('\0') >= 0) {
        throw notText(file, charset);
      }
      return text;
    } catch (CharacterCodingException e) {
      throw notText(file, charset);
    } catch (IOException e) {
      throw InputException.of(file, e);
    }
  }

  private static InputException notText(Path file, Charset charset) {
    return new InputException(
        file,
        "this is not "
            + charset.name()
            + " text; name its encoding with --encoding, such as windows-1252 or UTF-16");
  }
}
