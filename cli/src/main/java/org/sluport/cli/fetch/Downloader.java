package org.sluport.cli.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.io.AtomicFile;

/**
 * Downloads into a folder, and takes up a download that broke off, in this run or an earlier one.
 */
public final class Downloader {
  private static final int PATIENCE_MILLIS = 60_000;
  private static final int MOST_FRUITLESS_TRIES = 3;
  private static final int PAUSE_MILLIS = 500;
  private static final int LARGEST_PAGE = 32 << 20;
  private static final int RANGE_NOT_SATISFIABLE = 416;
  private static final int TOO_MANY_REQUESTS = 429;
  private static final Pattern CONTENT_RANGE =
      Pattern.compile("bytes (\\d{1,18})-\\d+/(\\d{1,18})");

  /** Hears how far a download is. {@code total} is -1 if the server does not tell it. */
  @FunctionalInterface
  public interface Progress {
    void downloaded(String name, long bytes, long total);
  }

  private final Path folder;
  private final @Nullable URI mirror;
  private final Progress progress;

  /** A {@code mirror} holds each publisher's files under the publisher's host name. */
  public Downloader(Path folder, @Nullable URI mirror, Progress progress) {
    if (mirror != null
        && (!List.of("http", "https").contains(String.valueOf(mirror.getScheme()))
            || mirror.getHost() == null
            || mirror.getUserInfo() != null)) {
      throw new InputException("--mirror must be an http or https URL without a user name");
    }
    this.folder = folder;
    this.mirror = mirror;
    this.progress = progress;
  }

  /** A short answer, which is not kept. */
  byte[] read(URI published) {
    URI url = locate(published);
    try {
      HttpURLConnection connection = connect(url);
      requireSuccess(url, connection);
      try (InputStream in = connection.getInputStream()) {
        return in.readNBytes(LARGEST_PAGE);
      }
    } catch (IOException e) {
      throw failure(url, e, "try again");
    }
  }

  /** The whole file, which is not asked for again: the URL must name one version for good. */
  Path download(URI published) {
    URI url = locate(published);
    String name = url.getRawPath().replaceFirst(".*/", "").replaceAll("[^\\w.-]", "_");
    Path file = folder.resolve(UUID.nameUUIDFromBytes(url.toString().getBytes(UTF_8)) + "-" + name);
    if (Files.isRegularFile(file)) {
      return file;
    }
    Path partial = Path.of(file + AtomicFile.PARTIAL_SUFFIX);
    Path validator = Path.of(file + ".validator");
    try {
      Files.createDirectories(folder);
      try (FileChannel out =
          FileChannel.open(partial, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        if (out.tryLock() == null) {
          throw new InputException(
              folder, "another fetch is downloading " + name + "; wait for it");
        }
        persist(url, name, out, validator);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      Files.deleteIfExists(validator);
      return file;
    } catch (IOException e) {
      throw InputException.of(folder, e);
    }
  }

  /** Deletes a download that turned out wrong, so that the next run gets it anew. */
  static InputException reject(Path download, String fault) {
    try {
      Files.deleteIfExists(download);
    } catch (IOException e) {
      return InputException.of(download, e);
    }
    return new InputException(download, fault + "; it was deleted, and no data was written");
  }

  private void persist(URI url, String name, FileChannel out, Path validator) throws IOException {
    long furthest = out.size();
    int fruitless = 0;
    while (true) {
      try {
        transfer(url, name, out, validator);
        return;
      } catch (IOException e) {
        fruitless = out.size() > furthest ? 0 : fruitless + 1;
        furthest = Math.max(furthest, out.size());
        if (fruitless == MOST_FRUITLESS_TRIES) {
          throw failure(url, e, "run the command again, and it resumes");
        }
        pause(fruitless);
      }
    }
  }

  /** Bytes are only added to those of the same version of the file, which the validator names. */
  private void transfer(URI url, String name, FileChannel out, Path validator) throws IOException {
    HttpURLConnection connection = connect(url);
    boolean resuming = out.size() > 0 && Files.exists(validator);
    if (resuming) {
      connection.setRequestProperty("Range", "bytes=" + out.size() + "-");
      connection.setRequestProperty("If-Range", Files.readString(validator));
    }
    int status = connection.getResponseCode();
    long total = connection.getContentLengthLong();
    if (status == HttpURLConnection.HTTP_PARTIAL || status == RANGE_NOT_SATISFIABLE) {
      Matcher range =
          CONTENT_RANGE.matcher(String.valueOf(connection.getHeaderField("Content-Range")));
      if (!resuming
          || !range.matches()
          || Long.parseLong(range.group(1)) != out.size()
          || !Files.readString(validator).equals(version(connection))) {
        out.truncate(0);
        throw new IOException("the server sent another part than the one asked for");
      }
      total = Long.parseLong(range.group(2));
    } else {
      requireSuccess(url, connection);
      out.truncate(0);
      Files.deleteIfExists(validator);
      String version = version(connection);
      if (version != null) {
        Files.writeString(validator, version);
      }
    }
    if (total - out.size() > Files.getFileStore(folder).getUsableSpace()) {
      throw new InputException(
          folder, "has no room for the " + total + " bytes of " + name + "; choose another --out");
    }
    try (InputStream in = connection.getInputStream()) {
      OutputStream sink = Channels.newOutputStream(out.position(out.size()));
      byte[] buffer = new byte[1 << 16];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        save(sink, buffer, count);
        progress.downloaded(name, out.position(), total);
      }
    }
    if (total >= 0 && out.size() != total) {
      throw new IOException("it broke off after " + out.size() + " of " + total + " bytes");
    }
  }

  /** A fault of the disk must not pass for one of the network, and be tried again. */
  private void save(OutputStream sink, byte[] buffer, int count) {
    try {
      sink.write(buffer, 0, count);
    } catch (IOException e) {
      throw InputException.of(folder, e);
    }
  }

  /** If-Range takes no weak tag. */
  private static @Nullable String version(HttpURLConnection connection) {
    String tag = connection.getHeaderField("ETag");
    return tag != null && !tag.startsWith("W/") ? tag : connection.getHeaderField("Last-Modified");
  }

  private URI locate(URI published) {
    if (mirror == null) {
      return published;
    }
    String query = published.getRawQuery() == null ? "" : "?" + published.getRawQuery();
    return URI.create(
        mirror.toString().replaceFirst("/*$", "/")
            + published.getHost()
            + published.getRawPath()
            + query);
  }

  /** Unlike HttpClient, this gives up on a body that stalls. */
  private static HttpURLConnection connect(URI url) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) url.toURL().openConnection();
    connection.setConnectTimeout(PATIENCE_MILLIS);
    connection.setReadTimeout(PATIENCE_MILLIS);
    connection.setRequestProperty("User-Agent", "sluport/" + ModelFile.sluportVersion());
    connection.setRequestProperty("Accept", "*/*");
    return connection;
  }

  private static void requireSuccess(URI url, HttpURLConnection connection) throws IOException {
    int status = connection.getResponseCode();
    if (status >= HttpURLConnection.HTTP_INTERNAL_ERROR || status == TOO_MANY_REQUESTS) {
      throw new IOException("the server answered " + status);
    }
    if (status != HttpURLConnection.HTTP_OK) {
      throw new InputException(
          url
              + ": the server answered "
              + status
              + "; if the file has moved, give a --mirror that has it");
    }
  }

  private static InputException failure(URI url, IOException cause, String remedy) {
    String reason =
        cause instanceof UnknownHostException ? "the host was not found" : cause.getMessage();
    return new InputException(url + ": " + reason + "; check the network, then " + remedy);
  }

  private static void pause(int times) {
    try {
      Thread.sleep((long) times * PAUSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InputException("the download was interrupted; run the command again to resume");
    }
  }
}
