package org.sluport.engines.service;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/** Posts JSON once, within limits on the whole reply's time and size. Follows no redirect. */
final class Transport {
  private static final int LONGEST_REPLY = 16 << 20;
  private static final Pattern SECONDS = Pattern.compile("[0-9]{1,12}(\\.[0-9]+)?");

  /** {@code retryAfter} is zero if the server names no time. */
  static final class Reply {
    final int status;
    final byte[] body;
    final Duration retryAfter;

    private Reply(int status, byte[] body, Duration retryAfter) {
      this.status = status;
      this.body = body;
      this.retryAfter = retryAfter;
    }
  }

  // Small servers stumble over the offer to upgrade to HTTP/2.
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NEVER)
          .build();

  /** The message of an {@link IOException} is in plain words, and holds nothing from the server. */
  Reply post(URI address, Map<String, String> headers, byte[] json, int timeoutSeconds)
      throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(address)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofByteArray(json));
    headers.forEach(request::header);
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    HttpResponse.BodyHandler<Void> reader =
        HttpResponse.BodyHandlers.ofByteArrayConsumer(
            part -> part.filter(bytes -> body.size() < LONGEST_REPLY).ifPresent(body::writeBytes));
    // sendAsync completes in the common pool, all of whose threads may be waiting for this answer.
    FutureTask<HttpResponse<Void>> pending =
        new FutureTask<>(() -> client.send(request.build(), reader));
    Thread sender = new Thread(pending, "sluport request");
    sender.setDaemon(true);
    sender.start();
    try {
      HttpResponse<Void> response = pending.get(timeoutSeconds, TimeUnit.SECONDS);
      return new Reply(
          response.statusCode(),
          body.toByteArray(),
          response.headers().firstValue("Retry-After").map(Transport::delay).orElse(Duration.ZERO));
    } catch (TimeoutException e) {
      throw new IOException("did not answer within timeout_seconds (" + timeoutSeconds + ")", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof SSLException) {
        throw new IOException("offered no trusted https connection", e);
      }
      throw new IOException(
          e.getCause() instanceof ConnectException ? "cannot be reached" : "broke the connection",
          e);
    } finally {
      pending.cancel(true);
    }
  }

  private static Duration delay(String header) {
    if (SECONDS.matcher(header).matches()) {
      return Duration.ofSeconds((long) Math.ceil(Double.parseDouble(header)));
    }
    try {
      return Duration.between(
          Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(header, Instant::from));
    } catch (DateTimeParseException e) {
      return Duration.ZERO;
    }
  }
}
