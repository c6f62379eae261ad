package org.sluport.corpora.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;

/**
 * The lines of a file or stream, each returned as soon as it has arrived.
 *
 * <p>Byte-order marks and line ends are removed. A carriage return inside a line is text, so line
 * numbers agree with other tools', unless the input has no line feed at all. Bytes that do not
 * decode are an error on their own line, which a {@link Reader} cannot tell as it reads ahead.
 */
public final class TextLines implements AutoCloseable {
  /** The most characters that a line may have. */
  public static final int LONGEST_LINE = 1_000_000;

  private static final int BUFFER_SIZE = 1 << 16;

  private final InputStream in;
  private final Path name;
  private final CharsetDecoder decoder;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE);
  private final CharBuffer chars = CharBuffer.allocate(2 * BUFFER_SIZE);

  /** Decoded text, of which all before {@code position} has been returned. */
  private String pending = "";

  private int position;
  private char lineEnd = '\n';
  private long lineNumber;
  private boolean ended;
  private boolean undecodable;

  private TextLines(InputStream in, Path name, Charset charset) {
    this.in = in;
    this.name = name;
    decoder = charset.newDecoder();
  }

  /** Opens {@code file}, which is decompressed if its name ends in {@code .gz}. */
  public static TextLines open(Path file, Charset charset) {
    if (Files.isDirectory(file)) {
      throw new InputException(file, "is a folder; name a file");
    }
    try {
      return of(bytesOf(file), file, charset);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** The bytes of {@code file}, decompressed if its name ends in {@code .gz}. */
  public static InputStream bytesOf(Path file) throws IOException {
    InputStream raw = Files.newInputStream(file);
    try {
      return FileNames.isGzipped(file) ? new GZIPInputStream(raw, BUFFER_SIZE) : raw;
    } catch (IOException e) {
      raw.close();
      throw e;
    }
  }

  public static TextLines of(InputStream in, Path nameForMessages, Charset charset) {
    return new TextLines(in, nameForMessages, charset);
  }

  public static List<String> readAll(Path file, Charset charset) {
    List<String> all = new ArrayList<>();
    try (TextLines lines = open(file, charset)) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        all.add(line);
      }
    }
    return all;
  }

  /** {@code text} without the byte-order marks at its start. */
  public static String withoutMark(String text) {
    int from = 0;
    while (from < text.length() && text.charAt(from) == '\uFEFF') {
      from++;
    }
    return text.substring(from);
  }

  /** The next line, or null after the last. */
  public @Nullable String next() {
    int end;
    while ((end = pending.indexOf(lineEnd, position)) < 0) {
      if (undecodable) {
        throw wrongEncoding(lineNumber + 1);
      }
      if (!ended && pending.length() - position <= LONGEST_LINE + 1) {
        decodeMore();
      } else if (lineNumber == 0 && lineEnd == '\n') {
        lineEnd = '\r';
      } else {
        return position < pending.length() ? take(pending.length()) : null;
      }
    }
    return take(end);
  }

  /** The number of the line last returned, from 1. */
  public long lineNumber() {
    return lineNumber;
  }

  /** Whether a whole line is at hand. If not, flush your output: {@link #next} may wait. */
  public boolean ready() {
    return pending.indexOf(lineEnd, position) >= 0;
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private String take(int end) {
    int from = position;
    int to = end;
    position = Math.min(end + 1, pending.length());
    lineNumber++;

    while (to > from && pending.charAt(to - 1) == '\r') {
      to--;
    }
    // Files that were joined carry a mark at the start of each part.
    String line = withoutMark(pending.substring(from, to));
    if (line.indexOf('\0') >= 0) {
      // UTF-16 without a mark is valid UTF-8, but for these.
      throw new InputException(
          name,
          lineNumber,
          "the line holds a NUL character; remove it, or name the encoding with --encoding, such as UTF-16LE");
    }
    if (line.length() > LONGEST_LINE) {
      throw new InputException(
          name, lineNumber, "the line has over " + LONGEST_LINE + " characters; split it");
    }
    return line;
  }

  private void decodeMore() {
    try {
      int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
      ended = count < 0;
      bytes.position(bytes.position() + Math.max(count, 0));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
    undecodable = decoder.decode(bytes.flip(), chars.clear(), ended).isError();
    if (ended && !undecodable) {
      decoder.flush(chars);
    }
    bytes.compact();
    pending = pending.substring(position).concat(chars.flip().toString());
    position = 0;
  }

  private InputException wrongEncoding(long line) {
    return new InputException(
        name,
        line,
        "this is not "
            + decoder.charset().name()
            + " text; name its encoding with --encoding, such as windows-1252 or UTF-16");
  }

  private static InputException unreadable(Path file, IOException cause) {
    return cause instanceof ZipException || cause instanceof EOFException
        ? new InputException(file, "is cut short, damaged or not gzip; copy it again or rename it")
        : InputException.of(file, cause);
  }
}
