package org.sluport.cli;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A file server on loopback that knows Range and If-Range, and can break off. */
final class Mirror implements AutoCloseable {
  /** By the end of their paths. */
  final Map<String, byte[]> files = new ConcurrentHashMap<>();

  /** Each request's path and query, then the offset from which it was answered. */
  final List<String> calls = new CopyOnWriteArrayList<>();

  /** No byte past this offset is sent. */
  volatile int brokenAt = Integer.MAX_VALUE;

  /** No answer has more bytes. */
  volatile int mostAtOnce = 1 << 30;

  private final HttpServer server;

  Mirror() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void answer(HttpExchange call) throws IOException {
    Optional<String> name =
        files.keySet().stream().filter(call.getRequestURI().getPath()::endsWith).findFirst();
    if (name.isEmpty()) {
      call.sendResponseHeaders(404, -1);
      call.close();
      return;
    }
    byte[] file = requireNonNull(files.get(name.get()));
    String tag = "\"" + Arrays.hashCode(file) + "\"";
    String range = call.getRequestHeaders().getFirst("Range");
    int from =
        range != null && tag.equals(call.getRequestHeaders().getFirst("If-Range"))
            ? Integer.parseInt(range.replaceAll("\\D", ""))
            : 0;
    calls.add(call.getRequestURI() + " " + from);
    call.getResponseHeaders().add("ETag", tag);
    if (from > 0) {
      call.getResponseHeaders()
          .add("Content-Range", "bytes " + from + "-" + (file.length - 1) + "/" + file.length);
    }
    call.sendResponseHeaders(from > 0 ? 206 : 200, file.length - from);
    int end = Math.min(Math.min(file.length, brokenAt), from + mostAtOnce);
    call.getResponseBody().write(file, from, end - from);
    call.getResponseBody().flush();
    if (end < file.length) {
      throw new IOException("this drops the connection");
    }
    call.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
