/**
 * The HTTP servers. {@link org.sluport.cli.server.WebServer} is what any of them needs, and {@link
 * org.sluport.cli.server.ParseApi} the routes of {@code sluport serve}.
 *
 * <pre>{@code
 * try (WebServer server = WebServer.start(Access.of("127.0.0.1", null), 0, notices,
 *     routes -> routes.get("/hello", call -> WebServer.json(call, "{}")))) {
 *   server.awaitShutdown();
 * }
 * }</pre>
 */
@NullMarked
package org.sluport.cli.server;

import org.jspecify.annotations.NullMarked;
