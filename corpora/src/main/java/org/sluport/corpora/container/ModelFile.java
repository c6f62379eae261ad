package org.sluport.corpora.container;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.CRC32C;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.AtomicFile;

/** Saves and loads models, and tells the ways in which a file may be unfit apart. */
public final class ModelFile {
  static final String DAMAGED = "the model is damaged; copy or train it again";

  private static final byte[] MAGIC = "SLUPORT\n".getBytes(UTF_8);
  private static final int HEADER_BYTES = MAGIC.length + Long.BYTES + Integer.BYTES;

  private ModelFile() {}

  /** The version of sluport that is running, as recorded in the models that it writes. */
  public static String sluportVersion() {
    return Objects.requireNonNullElse(
        ModelFile.class.getPackage().getImplementationVersion(), "development");
  }

  /** Replaces {@code file} at once; {@code provenance} says what the model was made from. */
  public static <T> void save(
      Path file, ModelFormat<T> format, T model, Map<String, String> provenance) {
    Map<String, String> recorded = new TreeMap<>(provenance);
    recorded.put("sluport", sluportVersion());
    AtomicFile.write(
        file,
        partial -> {
          try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            ModelOutput out = new ModelOutput(channel.position(HEADER_BYTES));
            out.writeString(format.kind());
            out.writeInt(format.version());
            out.writeStringMap(recorded);
            format.writer().accept(model, out);
            int checksum = out.finish();
            channel.write(
                newHeader().put(MAGIC).putLong(channel.size()).putInt(checksum).flip(), 0);
          } catch (UncheckedIOException e) {
            throw InputException.of(file, requireNonNull(e.getCause()));
          }
        });
  }

  public static <T> T load(Path file, ModelFormat<T> format) {
    return load(file, List.of(format));
  }

  /** Loads a model of any of several kinds. */
  public static <T> T load(Path file, List<? extends ModelFormat<? extends T>> formats) {
    return read(
        file,
        in -> {
          List<String> kinds = formats.stream().map(ModelFormat::kind).toList();
          if (!kinds.contains(in.kind())) {
            throw new InputException(
                file,
                "this model is of the kind '"
                    + in.kind()
                    + "'; give one of the kind '"
                    + String.join("' or '", kinds)
                    + "'");
          }
          ModelFormat<? extends T> format = formats.get(kinds.indexOf(in.kind()));
          if (in.version() > format.version()) {
            throw new InputException(
                file,
                "written by a newer sluport ("
                    + in.provenance().get("sluport")
                    + ", format "
                    + in.version()
                    + "; this one reads up to "
                    + format.version()
                    + "); upgrade sluport");
          }
          return format.reader().apply(in);
        });
  }

  /** What the model in {@code file} was made from, whatever its kind. Checks that it is whole. */
  public static Map<String, String> provenance(Path file) {
    return read(file, ModelInput::provenance);
  }

  private static <T> T read(Path file, Function<ModelInput, T> reader) {
    try (FileChannel channel = FileChannel.open(file)) {
      verify(file, channel);
      return reader.apply(new ModelInput(channel.position(HEADER_BYTES)));
    } catch (IOException e) {
      throw InputException.of(file, e);
    } catch (UncheckedIOException e) {
      throw InputException.of(file, requireNonNull(e.getCause()));
    }
  }

  private static void verify(Path file, FileChannel channel) throws IOException {
    ByteBuffer header = newHeader();
    channel.read(header);
    int compared = Math.min(header.position(), MAGIC.length);
    if (!header.slice(0, compared).equals(ByteBuffer.wrap(MAGIC, 0, compared))) {
      throw new InputException(file, "not a sluport model; give a file that sluport wrote");
    }
    if (header.hasRemaining() || channel.size() < header.getLong(MAGIC.length)) {
      throw new InputException(
          file,
          "the model is truncated after " + channel.size() + " bytes; copy or train it again");
    }
    CRC32C checksum = new CRC32C();
    ByteBuffer block = ByteBuffer.allocateDirect(1 << 16);
    while (channel.read(block.clear()) >= 0) {
      checksum.update(block.flip());
    }
    if (channel.size() != header.getLong(MAGIC.length)
        || (int) checksum.getValue() != header.getInt(MAGIC.length + Long.BYTES)) {
      throw new InputException(file, DAMAGED);
    }
  }

  private static ByteBuffer newHeader() {
    return ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
  }
}
