package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** {@code sluport serve}, running in a thread of this process on a free port. */
record Served(URI url, Thread thread, ByteArrayOutputStream err) implements AutoCloseable {
  /** The status, the header lines and the body of an answer. */
  record Answer(int status, String head, String body) {}

  static Served start(Object... args) throws IOException {
    String[] words =
        Stream.concat(Stream.of("serve", "--port", 0), Arrays.stream(args))
            .map(String::valueOf)
            .toArray(String[]::new);
    PipedInputStream in = new PipedInputStream();
    PipedOutputStream out = new PipedOutputStream(in);
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Thread thread =
        new Thread(
            () -> {
              try (out) {
                Main.run(Terminal.of(InputStream.nullInputStream(), out, err), words);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    thread.start();
    String line = new BufferedReader(new InputStreamReader(in, UTF_8)).readLine();
    assertThat(line).as(err.toString(UTF_8)).startsWith("Serving ");
    return new Served(URI.create(line.substring(line.lastIndexOf(' ') + 1)), thread, err);
  }

  Answer get(String path, String... headers) throws IOException {
    return send("GET " + path, new byte[0], headers);
  }

  /** Single quotes in {@code json} stand for double ones. */
  Answer post(String path, String json, String... headers) throws IOException {
    return send("POST " + path, json.replace('\'', '"').getBytes(UTF_8), headers);
  }

  /** Writes the request by hand, as HTTP clients refuse to send a bad one. */
  Answer send(String call, byte[] body, String... headers) throws IOException {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("Host", url.getAuthority());
    fields.put("Connection", "close");
    fields.put("Content-Length", Integer.toString(body.length));
    for (int index = 0; index < headers.length; index += 2) {
      fields.put(headers[index], headers[index + 1]);
    }
    if (fields.containsKey("Transfer-Encoding")) {
      fields.remove("Content-Length");
    }
    StringBuilder head = new StringBuilder(call + " HTTP/1.1\r\n");
    fields.forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
    try (Socket socket = new Socket(url.getHost(), url.getPort())) {
      socket.getOutputStream().write((head + "\r\n").getBytes(UTF_8));
      socket.getOutputStream().write(body);
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Answer(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    }
  }

  @Override
  public void close() {
    thread.interrupt();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    assertThat(err.toString(UTF_8)).isEmpty();
  }
}
