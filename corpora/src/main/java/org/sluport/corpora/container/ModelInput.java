package org.sluport.corpora.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the values that a {@link ModelOutput} wrote, from a file whose checksum is sound. */
public final class ModelInput {
  private final FileChannel channel;
  private final long size;
  private final ByteBuffer buffer =
      ByteBuffer.allocateDirect(1 << 16).order(ByteOrder.LITTLE_ENDIAN).limit(0);
  private final String kind;
  private final int version;
  private final Map<String, String> provenance;

  ModelInput(FileChannel channel) throws IOException {
    this.channel = channel;
    size = channel.size();
    kind = readString();
    version = readInt();
    provenance = readStringMap();
  }

  String kind() {
    return kind;
  }

  /** The format version that the file was written in. */
  public int version() {
    return version;
  }

  Map<String, String> provenance() {
    return provenance;
  }

  public boolean readBoolean() {
    return holding(1).get() != 0;
  }

  public int readInt() {
    return holding(Integer.BYTES).getInt();
  }

  public long readLong() {
    return holding(Long.BYTES).getLong();
  }

  public double readDouble() {
    return holding(Double.BYTES).getDouble();
  }

  public String readString() {
    return new String(readBytes(), UTF_8);
  }

  public @Nullable String readOptionalString() {
    return readBoolean() ? readString() : null;
  }

  public List<String> readStrings() {
    return readList(this::readString);
  }

  public <T> List<T> readList(Supplier<T> reader) {
    int length = readLength(1);
    List<T> values = new ArrayList<>(length);
    for (int i = 0; i < length; i++) {
      values.add(reader.get());
    }
    return Collections.unmodifiableList(values);
  }

  public Map<String, String> readStringMap() {
    List<String> keys = readStrings();
    List<String> values = readStrings();
    Map<String, String> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      map.put(keys.get(i), values.get(i));
    }
    return Collections.unmodifiableMap(map);
  }

  public byte[] readBytes() {
    byte[] values = new byte[readLength(1)];
    if (values.length <= buffer.remaining()) {
      buffer.get(values);
      return values;
    }
    readArray(values.length, 1, (at, n) -> buffer.get(buffer.position(), values, at, n));
    return values;
  }

  public int[] readInts() {
    int[] values = new int[readLength(Integer.BYTES)];
    readArray(values.length, Integer.BYTES, (at, n) -> buffer.asIntBuffer().get(values, at, n));
    return values;
  }

  public long[] readLongs() {
    long[] values = new long[readLength(Long.BYTES)];
    readArray(values.length, Long.BYTES, (at, n) -> buffer.asLongBuffer().get(values, at, n));
    return values;
  }

  public float[] readFloats() {
    float[] values = new float[readLength(Float.BYTES)];
    readArray(values.length, Float.BYTES, (at, n) -> buffer.asFloatBuffer().get(values, at, n));
    return values;
  }

  private int readLength(int width) {
    int length = readInt();
    if (length < 0 || (long) length * width > size) {
      throw overrun();
    }
    return length;
  }

  private void readArray(int length, int width, ModelOutput.Slice slice) {
    for (int at = 0; at < length; ) {
      int count = Math.min(length - at, holding(width).remaining() / width);
      slice.copy(at, count);
      buffer.position(buffer.position() + count * width);
      at += count;
    }
  }

  private ByteBuffer holding(int bytes) {
    try {
      while (buffer.remaining() < bytes) {
        int read = channel.read(buffer.compact());
        buffer.flip();
        if (read < 0) {
          throw overrun();
        }
      }
      return buffer;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static UncheckedIOException overrun() {
    return new UncheckedIOException(new IOException(ModelFile.DAMAGED));
  }
}
