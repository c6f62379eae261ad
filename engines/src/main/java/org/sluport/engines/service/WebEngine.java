package org.sluport.engines.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;

/** Sends batches to a web service, and tries again after faults that pass. */
final class WebEngine implements Engine {
  private static final long FIRST_WAIT_SECONDS = 1;
  private static final long FIRST_SLOW_WAIT_SECONDS = 30;
  private static final long LONGEST_BACK_OFF_SECONDS = 60;
  private static final long LONGEST_RETRY_AFTER_SECONDS = 600;

  /** A fault that may be gone after some seconds. */
  private static final class Passing extends Exception {
    private final long firstWait;
    private final long leastWait;

    Passing(String what, long firstWait, long leastWait) {
      super(what);
      this.firstWait = firstWait;
      this.leastWait = leastWait;
    }
  }

  private final WebContract contract;
  private final ServiceSettings settings;
  private final Endpoint endpoint;
  private final Surroundings.Sleeper sleeper;
  private final Notices notices;
  private @Nullable Transport transport;

  WebEngine(
      WebContract contract, ServiceSettings settings, Surroundings surroundings, Notices notices) {
    this.contract = contract;
    this.settings = settings;
    sleeper = surroundings.sleeper();
    this.notices = notices;
    endpoint = new Endpoint(contract, settings.url(), surroundings.environment());
  }

  @Override
  public String name() {
    return contract.vendor().name() + " at " + endpoint.address().getRawAuthority();
  }

  /** The usual address may change with the key, which must not empty the cache. */
  @Override
  public List<String> identity() {
    return List.of(settings.url() == null ? "" : endpoint.address().toString(), contract.model());
  }

  @Override
  public Limits limits() {
    return contract.limits();
  }

  @Override
  public void check() {
    endpoint.key();
  }

  @Override
  public List<List<String>> translate(List<String> texts, int count) {
    byte[] request = Json.bytes(contract.request(texts, count, endpoint.key()));
    try {
      return contract.translations(Json.parse(postPatiently(request)), texts.size());
    } catch (Json.Malformed e) {
      throw fault(
          "sent a malformed reply ("
              + e.getMessage()
              + "); check the url, or run again with a lower batch_size");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw fault("was interrupted; run again to resume");
    }
  }

  private byte[] postPatiently(byte[] request) throws InterruptedException {
    long backOff = 0;
    for (int retried = 0; ; retried++) {
      try {
        return post(request);
      } catch (Passing passing) {
        if (retried == settings.retries()) {
          throw fault(passing.getMessage() + "; check the url and the service, then run again");
        }
        if (passing.leastWait > LONGEST_RETRY_AFTER_SECONDS) {
          throw fault(
              passing.getMessage() + "; it asks you to run again in " + passing.leastWait + " s");
        }
        backOff = Math.min(Math.max(2 * backOff, passing.firstWait), LONGEST_BACK_OFF_SECONDS);
        long seconds = Math.max(backOff, passing.leastWait);
        notices.add(name() + " " + passing.getMessage() + "; trying again in " + seconds + " s");
        sleeper.sleep(TimeUnit.SECONDS.toMillis(seconds));
      }
    }
  }

  private byte[] post(byte[] request) throws Passing, InterruptedException {
    if (transport == null) {
      transport = new Transport();
    }
    String key = endpoint.key();
    Transport.Reply reply;
    try {
      reply =
          transport.post(
              endpoint.address(),
              key.isEmpty() ? Map.of() : contract.headers(key),
              request,
              settings.timeoutSeconds());
    } catch (IOException e) {
      throw new Passing(String.valueOf(e.getMessage()), FIRST_WAIT_SECONDS, 0);
    }
    if (reply.status == HttpURLConnection.HTTP_OK) {
      return reply.body;
    }
    String answer = "answered " + reply.status + complaint(reply);
    throw switch (contract.verdict(reply.status, new String(reply.body, UTF_8))) {
      case RETRY -> throw new Passing(answer, FIRST_WAIT_SECONDS, reply.retryAfter.toSeconds());
      case RETRY_SLOWLY ->
          throw new Passing(answer, FIRST_SLOW_WAIT_SECONDS, reply.retryAfter.toSeconds());
      case OUT_OF_QUOTA ->
          fault("says that the quota is used up; raise it or wait, then run again");
      case STOP -> fault(answer + "; " + remedy(reply.status));
    };
  }

  private String remedy(int status) {
    if (status < HttpURLConnection.HTTP_BAD_REQUEST) {
      return "redirects are not followed, so set translation.service.url to the final address";
    }
    return switch (status) {
      case HttpURLConnection.HTTP_UNAUTHORIZED, HttpURLConnection.HTTP_FORBIDDEN ->
          "check the key in " + endpoint.variable();
      case HttpURLConnection.HTTP_ENTITY_TOO_LARGE -> "lower batch_size";
      default -> "check the languages, the settings and the key in " + endpoint.variable();
    };
  }

  /** The server's own words in brackets, if it gave any. A 401 may quote a part of the key. */
  private String complaint(Transport.Reply reply) {
    if (reply.status == HttpURLConnection.HTTP_UNAUTHORIZED) {
      return "";
    }
    try {
      Json json = Json.parse(reply.body);
      Json error = json.has("error") ? json.get("error") : json;
      Json message = error.has("message") ? error.get("message") : error;
      return " (" + Lines.excerpt(endpoint.withoutKey(message.text())) + ")";
    } catch (Json.Malformed e) {
      return "";
    }
  }

  private InputException fault(String what) {
    return new InputException(name() + " " + what);
  }
}
