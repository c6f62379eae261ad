package org.sluport.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.security.RouteRole;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;

/**
 * A running server that checks {@link Access}, sends security headers, answers every fault in JSON
 * and finishes its calls before it stops.
 *
 * <p>A handler refuses a call by throwing one of Javalin's {@link HttpResponseException}s, or an
 * {@link InputException} for a 400.
 */
public final class WebServer implements AutoCloseable {
  public static final int LARGEST_BODY = 1 << 20;

  static final String JSON = "application/json";

  private static final int HIGHEST_PORT = 65_535;
  private static final Duration PATIENCE_AT_STOP = Duration.ofSeconds(10);
  private static final String CONTENT_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
  private static final Map<String, String> MEDIA_TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml",
          "json", JSON);

  /** Marks a route that needs no token. */
  public enum Role implements RouteRole {
    OPEN
  }

  private final Javalin javalin;
  private final URI url;

  private WebServer(Javalin javalin, InetAddress address) {
    this.javalin = javalin;
    String host = address.getHostAddress();
    url =
        URI.create(
            "http://"
                + (address instanceof Inet6Address ? "[" + host + "]" : host)
                + ":"
                + javalin.port()
                + "/");
  }

  /** Port 0 takes any free one. {@code notices} hears of faults that are not the caller's. */
  public static WebServer start(
      Access access, int port, Notices notices, Consumer<RoutesConfig> routes) {
    if (port < 0 || port > HIGHEST_PORT) {
      throw new InputException("--port must be from 0 to " + HIGHEST_PORT + ", not " + port);
    }
    Javalin javalin =
        Javalin.create(
            config -> {
              configure(config);
              config.routes.before(WebServer::addHeaders);
              config.routes.beforeMatched(
                  call -> access.check(call, call.routeRoles().contains(Role.OPEN)));
              Faults.answerInJson(config, notices);
              routes.accept(config.routes);
            });
    String host = access.address().getHostAddress();
    try {
      return new WebServer(javalin.start(host, port), access.address());
    } catch (JavalinException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new InputException(
          "cannot listen on "
              + host
              + ":"
              + port
              + " ("
              + cause.getMessage()
              + "); choose another --port or --host");
    }
  }

  private static void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.prefer405over404 = true;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.jetty.modifyServer(server -> server.insertHandler(new GracefulHandler()));
  }

  private static void addHeaders(Context call) {
    call.header("Content-Security-Policy", CONTENT_POLICY);
    call.header("X-Content-Type-Options", "nosniff");
    call.header("Referrer-Policy", "same-origin");
    call.header("Cache-Control", "no-store");
  }

  /** Serves a resource of {@code owner}'s package to anyone, typed by its extension. */
  public static void asset(RoutesConfig routes, String path, Class<?> owner, String name) {
    String type = requireNonNull(MEDIA_TYPES.get(name.substring(name.lastIndexOf('.') + 1)), name);
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      byte[] content = in.readAllBytes();
      routes.get(path, call -> call.contentType(type).result(content), Role.OPEN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The request's body, unless it has over {@link #LARGEST_BODY} bytes. */
  public static byte[] body(Context call) {
    long declared = call.req().getContentLengthLong();
    if (declared <= LARGEST_BODY) {
      try {
        byte[] body =
            call.bodyInputStream().readNBytes(declared < 0 ? LARGEST_BODY + 1 : (int) declared);
        if (body.length <= LARGEST_BODY) {
          return body;
        }
      } catch (IOException e) {
        throw new BadRequestResponse("the body broke off; send it again");
      }
    }
    throw new ContentTooLargeResponse("the body has over " + LARGEST_BODY + " bytes; split it");
  }

  /** Answers with JSON text. */
  public static void json(Context call, String json) {
    call.contentType(JSON).result(json.getBytes(UTF_8));
  }

  public URI url() {
    return url;
  }

  /** Returns once the process is told to end, or this thread is interrupted. */
  public void awaitShutdown() {
    Thread hook = new Thread(this::close);
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      jetty().join();
    } catch (InterruptedException e) {
      Runtime.getRuntime().removeShutdownHook(hook);
      close();
      Thread.currentThread().interrupt();
    }
  }

  /** Takes no more calls, and gives those under way ten seconds. */
  @Override
  public synchronized void close() {
    if (jetty().isRunning()) {
      jetty().setStopTimeout(PATIENCE_AT_STOP.toMillis());
      try {
        javalin.stop();
      } catch (JavalinException outOfPatience) {
        // Jetty reports the calls that it gave up on after it has stopped.
        if (jetty().isRunning()) {
          throw outOfPatience;
        }
      }
    }
  }

  private Server jetty() {
    return javalin.jettyServer().server();
  }
}
