package org.sluport.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.sluport.corpora.format.ParseJson;

/**
 * Posts texts over kept-alive connections, each sending its next request once it has an answer. It
 * speaks HTTP itself, since a full client would take more of the cores than the server does.
 */
final class HttpLoad {
  private static final String LENGTH_HEADER = "Content-Length: ";
  private static final int PATIENCE_MILLIS = 60_000;

  private final URI server;
  private final List<byte[]> requests;
  private final AtomicInteger nextText = new AtomicInteger();

  HttpLoad(URI server, List<String> texts) {
    this.server = server;
    requests = texts.stream().map(this::request).toList();
  }

  private byte[] request(String text) {
    String body = ParseJson.object(json -> json.writeStringField("text", text));
    return ("POST /model/parse HTTP/1.1\r\nHost: "
            + server.getAuthority()
            + "\r\nContent-Type: application/json\r\n"
            + LENGTH_HEADER
            + body.getBytes(UTF_8).length
            + "\r\n\r\n"
            + body)
        .getBytes(UTF_8);
  }

  /** Fills {@code nanoseconds} with the times of as many requests, and returns the errors. */
  int run(int connections, long[] nanoseconds) {
    AtomicInteger next = new AtomicInteger();
    ExecutorService threads = Executors.newFixedThreadPool(connections);
    try {
      List<CompletableFuture<Integer>> errors =
          Stream.generate(
                  () -> CompletableFuture.supplyAsync(() -> converse(next, nanoseconds), threads))
              .limit(connections)
              .toList();
      return errors.stream().mapToInt(CompletableFuture::join).sum();
    } finally {
      threads.shutdown();
    }
  }

  private int converse(AtomicInteger next, long[] nanoseconds) {
    int errors = 0;
    int index = next.getAndIncrement();
    while (index < nanoseconds.length) {
      try (Socket socket = new Socket(server.getHost(), server.getPort())) {
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(PATIENCE_MILLIS);
        InputStream in = new BufferedInputStream(socket.getInputStream());
        for (; index < nanoseconds.length; index = next.getAndIncrement()) {
          long start = System.nanoTime();
          socket
              .getOutputStream()
              .write(requests.get(nextText.getAndIncrement() % requests.size()));
          errors += readAnswer(in) ? 0 : 1;
          nanoseconds[index] = System.nanoTime() - start;
        }
      } catch (IOException e) {
        errors++;
        index = next.getAndIncrement();
      }
    }
    return errors;
  }

  /** Returns whether it is a success. */
  private static boolean readAnswer(InputStream in) throws IOException {
    in.mark(1 << 13);
    byte[] start = new byte[1 << 10];
    String head = "";
    int filled = 0;
    while (!head.contains("\r\n\r\n")) {
      int count = in.read(start, filled, start.length - filled);
      if (count <= 0) {
        throw new EOFException();
      }
      filled += count;
      head = new String(start, 0, filled, ISO_8859_1);
    }
    int length = head.indexOf(LENGTH_HEADER);
    if (length < 0) {
      throw new IOException("the answer has no length");
    }
    in.reset();
    in.skipNBytes(
        head.indexOf("\r\n\r\n")
            + 4L
            + Integer.parseInt(
                head, length + LENGTH_HEADER.length(), head.indexOf('\r', length), 10));
    return head.startsWith("HTTP/1.1 200");
  }
}
