package org.sluport.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.UnauthorizedResponse;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;

/**
 * Where a server listens, and whom it answers. With a token, that is whoever sends it. Without one,
 * it is this machine's programs, but not other sites' pages in this machine's browser.
 */
public final class Access {
  public static final String TOKEN_VARIABLE = "SLUPORT_TOKEN";

  private static final Pattern TOKEN = Pattern.compile("[!-~]{16,1024}");
  private static final String BEARER = "Bearer ";

  /** No site can make these names its own, as it can any other by pointing it at loopback. */
  private static final Pattern LOOPBACK_NAME =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");

  private final InetAddress address;
  private final byte @Nullable [] token;

  private Access(InetAddress address, byte @Nullable [] token) {
    this.address = address;
    this.token = token;
  }

  /** Refuses an address other than loopback unless there is a token. */
  public static Access of(String host, @Nullable String token) {
    InetAddress address;
    try {
      address = InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new InputException("'" + host + "' is no address; give --host one such as 127.0.0.1");
    }
    if (token == null && !address.isLoopbackAddress()) {
      throw new InputException(
          "other machines can reach "
              + host
              + ", so it needs a token; set "
              + TOKEN_VARIABLE
              + " or give --token-file");
    }
    if (token != null && !TOKEN.matcher(token).matches()) {
      throw new InputException(
          "a token needs 16 to 1024 ASCII characters without blanks; make one with: openssl rand -hex 16");
    }
    return new Access(address, token == null ? null : token.getBytes(UTF_8));
  }

  InetAddress address() {
    return address;
  }

  /** Throws unless the call may be answered. An {@code open} one needs no token. */
  void check(Context call, boolean open) {
    if (token == null) {
      checkLocal(call);
    } else if (!open && !MessageDigest.isEqual(offeredToken(call).getBytes(UTF_8), token)) {
      call.header("WWW-Authenticate", "Bearer");
      throw new UnauthorizedResponse(
          "the token is missing or wrong; send it as 'Authorization: Bearer TOKEN'");
    }
  }

  private static void checkLocal(Context call) {
    if (!LOOPBACK_NAME.matcher(call.req().getServerName()).matches()) {
      throw new ForbiddenResponse(
          "without a token, this server answers only as localhost or 127.0.0.1; use that name, or start it with a token");
    }
    String origin = call.header("Origin");
    if (origin != null && !origin.equalsIgnoreCase("http://" + call.header("Host"))) {
      throw new ForbiddenResponse("pages of other sites may not call this server");
    }
  }

  /** Rasa's clients send it in the query. */
  private static String offeredToken(Context call) {
    String header = call.header("Authorization");
    return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        ? header.substring(BEARER.length()).strip()
        : Objects.requireNonNullElse(call.queryParam("token"), "");
  }
}
