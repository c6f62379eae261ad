package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ServeCommandTest {
  private static final String TEXT = "🎵 la impresora no funciona";
  private static final String TOKEN = "correct-horse-battery";

  private Path folder;
  private Path spanish;
  private Path arabic;
  private Served server;

  @BeforeAll
  void serve(@TempDir Path scratch) throws IOException {
    folder = scratch;
    sluport("run", Demo.CONFIG, "--out", folder.resolve("demo")).output();
    spanish = folder.resolve("demo/es");
    arabic = folder.resolve("arabic");
    String rows =
        """
        {"text": "شغل جاز الآن", "intent": "<b>play</b>", "entities": [{"entity": "<i>genre</i>", "start": 4, "end": 7}]}
        {"text": "توقف من فضلك", "intent": "stop"}
        """;
    sluport(
            "train",
            Files.writeString(folder.resolve("ar.jsonl"), rows.repeat(5)),
            "--language",
            "ar",
            "--out",
            arabic,
            "--set",
            "dev_share=0")
        .output();
    server = Served.start("--model", folder.resolve("demo"), arabic);
  }

  @AfterAll
  void stop() {
    server.close();
  }

  @Test
  void answersAsTheParseCommandDoesAndRanksIntents() throws IOException {
    String line = sluportWithInput(TEXT, "parse", "--model", spanish).output().strip();
    String body =
        server
            .post(
                "/model/parse",
                "{'text': '" + TEXT + "', 'language': 'es-MX', 'message_id': {'a': 1}}")
            .body();
    assertThat(body)
        .startsWith(line.substring(0, line.length() - 1) + ",\"intent_ranking\":[{\"name\":");
    assertThat(server.post("/es/model/parse", "{'text': '" + TEXT + "'}").body()).isEqualTo(body);
    assertThat(server.post("/ar/model/parse", "{'text': 'توقف', 'alternatives': 1}").body())
        .containsPattern(
            "\"intent_ranking\":\\[\\{\"name\":\"stop\".*play.*\"alternatives\":\\[\\{\"text\"");
  }

  @Test
  void takesAButtonsPayloadAtItsWord() throws IOException {
    assertThat(server.post("/es/model/parse", "{'text': '/restart'}").body().replace('"', '\''))
        .isEqualTo(
            "{'text':'/restart','intent':{'name':'restart','confidence':1.0},'entities':[],"
                + "'intent_ranking':[{'name':'restart','confidence':1.0}]}");
    assertThat(
            server
                .post(
                    "/es/model/parse",
                    "{'text': '/order@0.5{\\'n\\': 2, \\'with\\': [\\'ham\\', true]}'}")
                .body()
                .replace('"', '\''))
        .contains(
            "{'name':'order','confidence':0.5}",
            "'entity':'n','start':10,'end':41,'value':2,",
            "'value':'ham'",
            "'value':true");
    assertThat(server.post("/es/model/parse", "{'text': '/order{n: [}'}").body())
        .contains("\"name\":\"order\"", "\"entities\":[]");
  }

  @Test
  void answersRetrievalIntentsAsRasaDoesOnlyIfAsked() throws IOException {
    Path faq = folder.resolve("faq");
    String rows =
        "text\tintent\n" + "your name\tfaq/name\nyour age\tfaq/age\nhello\tgreet\n".repeat(5);
    sluport(
            "train",
            Files.writeString(folder.resolve("faq.tsv"), rows),
            "--language",
            "en",
            "--out",
            faq,
            "--set",
            "dev_share=0")
        .output();
    try (Served plain = Served.start("--model", faq);
        Served rasa = Served.start("--model", faq, "--retrieval-intents")) {
      assertThat(plain.post("/model/parse", "{'text': 'your age'}").body())
          .contains("\"intent\":{\"name\":\"faq/age\"")
          .doesNotContain("response_selector");
      assertThat(rasa.post("/model/parse", "{'text': 'your age'}").body().replace('"', '\''))
          .contains(
              "'intent':{'name':'faq',",
              "'response_selector':{'faq':{'response':{'intent_response_key':'faq/age',",
              "'utter_action':'utter_faq/age'")
          .doesNotContain("faq/name");
      assertThat(rasa.post("/model/parse", "{'text': 'hello'}").body())
          .contains("\"intent\":{\"name\":\"greet\"")
          .doesNotContain("response_selector");
      assertThat(rasa.post("/model/parse", "{'text': ''}").body()).contains("\"intent\":null");
    }
  }

  @Test
  void keepsABatchInOrderWithItsBlanks() throws IOException {
    String lines = sluportWithInput(TEXT + "\n\nhola\n", "parse", "--model", spanish).output();
    assertThat(
            server.post("/es/model/parse/batch", "{'texts': ['" + TEXT + "', '', 'hola']}").body())
        .isEqualTo("{\"results\":[" + lines.strip().replace('\n', ',') + "]}");
    assertThat(server.post("/es/model/parse/batch", "{'texts': [''], 'alternatives': 2}").body())
        .contains("\"intent\":null", "\"alternatives\":[]");
  }

  @Test
  void translatesAsTheTranslateCommandDoes() throws IOException {
    String italian = sluportWithInput(TEXT, "translate", "--model", spanish).output().strip();
    assertThat(server.post("/es/translate", "{'text': '" + TEXT + "', 'alternatives': 3}").body())
        .contains(
            "\"from\":\"es\",\"to\":\"it\",\"translation\":\"" + italian + "\",\"alternatives\":[");
    assertThat(
            server.post("/es/translate", "{'texts': ['la stampante', ''], 'reverse': true}").body())
        .contains(" impresora\"}", "\"translation\":\"\"");
  }

  @Test
  void answersEveryPathOfItsDescription() throws IOException {
    List<String> calls =
        Pattern.compile("\"(/[a-z/]+)\": \\{\\s*\"(get|post)\"")
            .matcher(server.get("/openapi.json").body())
            .results()
            .map(call -> call.group(2).toUpperCase(Locale.ROOT) + " " + call.group(1))
            .toList();
    assertThat(calls).hasSize(5);
    for (String call : calls) {
      String body =
          call.endsWith("batch")
              ? "{\"language\":\"tr\",\"texts\":[]}"
              : "{\"language\":\"tr\",\"text\":\"a\"}";
      assertThat(server.send(call, body.getBytes(UTF_8)).status()).as(call).isEqualTo(200);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      /es/model/parse       | ``                                 | 400 | not a JSON object
      /es/model/parse       | {'text': 'a'                       | 400 | not valid JSON
      /es/model/parse       | {'text': 'a'} {}                   | 400 | more follows
      /es/model/parse       | {'text': 'a', 'text': 'b'}         | 400 | Duplicate
      /es/model/parse       | {'text': 7}                        | 400 | must be a string
      /es/model/parse       | {'text': null}                     | 400 | has no
      /es/model/parse       | {'text': '\\ud83c'}                | 400 | surrogate
      /es/model/parse       | {'text': 'a', 'alternatives': 21}  | 400 | from 0 to 20
      /es/model/parse       | {'text': 'a', 'alternatives': 1.5} | 400 | from 0 to 20
      /es/model/parse       | {'text': 'a', 'language': 'tr'}    | 400 | different languages
      /es/model/parse/batch | {'texts': ['a', null]}             | 400 | [1] must be a string
      /model/parse          | {'text': 'a'}                      | 400 | es, tr, ar
      /fr/model/parse       | {'text': 'a'}                      | 404 | es, tr, ar
      /ar/translate         | {'text': 'a'}                      | 404 | no translator
      /nowhere              | {}                                 | 404 | not found
      /health               | {}                                 | 405 | GET
      /%zz                  | {}                                 | 400 | Bad
      """)
  void refusesInJsonAndKeepsAnswering(String path, String body, int status, String message)
      throws IOException {
    assertRefusal(server.post(path, body), status, message);
  }

  @Test
  void refusesWhatIsPastALimitOrNotText() throws IOException {
    String path = "/ar/model/parse";
    assertThat(server.post(path, "{'text': '" + "🎵".repeat(5000) + "'}").status()).isEqualTo(200);
    assertRefusal(
        server.post(path, "{'text': '" + "a".repeat(5001) + "'}"), 413, "5000 characters");
    assertRefusal(
        server.post(path + "/batch", "{'texts': [" + "'a',".repeat(1000) + "'a']}"),
        413,
        "1000 items");
    assertRefusal(server.post(path, "", "Content-Length", "9000000000"), 413, "1048576 bytes");
    assertRefusal(
        server.post(
            path,
            "100001\r\n" + " ".repeat(0x100001) + "\r\n0\r\n\r\n",
            "Transfer-Encoding",
            "chunked"),
        413,
        "1048576 bytes");
    assertRefusal(server.post(path, "{'a': " + "[".repeat(5000)), 400, "nesting");
    assertRefusal(server.get("/health", "Cookie", "a".repeat(10_000)), 431, "Too Large");
    assertRefusal(
        server.send("POST " + path, "{\"text\": \"año\"}".getBytes(StandardCharsets.ISO_8859_1)),
        400,
        "UTF-8");
  }

  @Test
  void answersOnlyItsOwnNameAndPageWithoutAToken() throws IOException {
    assertRefusal(server.get("/models", "Host", "localhost.example"), 403, "localhost");
    for (String origin : List.of("https://other.example", "null", "http://127.0.0.1:1")) {
      assertRefusal(
          server.post("/es/model/parse", "{'text': 'a'}", "Origin", origin), 403, "other sites");
    }
    assertThat(server.get("/models", "Host", "[::1]:80").status()).isEqualTo(200);
    assertThat(server.get("/", "Host", "localhost:1").head())
        .contains("200 OK", "default-src 'none'", "nosniff")
        .doesNotContain("Jetty");
  }

  @Test
  void asksForItsTokenInCallsAndOnThePage() throws IOException {
    Path file = Files.writeString(folder.resolve("token"), "\uFEFF" + TOKEN + "\r\n");
    try (Served locked = Served.start("--model", arabic, "--token-file", file)) {
      assertThat(locked.get("/health").status()).isEqualTo(200);
      assertThat(locked.post("/model/parse", "{'text': 'a'}").status()).isEqualTo(401);
      assertThat(locked.get("/models?token=" + TOKEN + "x").status()).isEqualTo(401);
      assertThat(locked.get("/models?token=%zz").status()).isEqualTo(401);
      assertThat(locked.get("/models?token=" + TOKEN).status()).isEqualTo(200);
      assertThat(
              locked
                  .get("/models", "Authorization", "bearer " + TOKEN, "Host", "bot.example")
                  .status())
          .isEqualTo(200);
      try (Browser browser = Browser.open()) {
        browser.driver().get(locked.url().toString());
        browser.find("#unlock:not([hidden]) input").sendKeys(TOKEN, Keys.ENTER);
        browser.find("#ask:not([hidden]) input").sendKeys("توقف", Keys.ENTER);
        assertThat(browser.find("#intent strong").getText()).isEqualTo("stop");
      }
    }
  }

  @Test
  void showsAParseOnThePageWithTextAsText() {
    try (Browser browser = Browser.open()) {
      browser.driver().manage().window().setSize(new Dimension(360, 800));
      browser.driver().get(server.url().toString());
      browser
          .driver()
          .executeScript(
              "arguments[0].value = arguments[1]",
              browser.find("#ask:not([hidden]) input"),
              TEXT + " <img src=x>" + "o".repeat(80));
      browser.find("#ask button").click();
      assertThat(browser.find("#marked mark").getText()).startsWith("impresora");
      assertThat(browser.find("#translation").getText()).contains("stampante");
      assertThat(browser.find("#marked").getText()).contains("<img src=x>");
      assertThat(browser.findAll("#alternatives li")).isNotEmpty();
      assertThat(browser.findAll("img")).isEmpty();
      assertThat(
              browser
                  .driver()
                  .executeScript("return document.documentElement.scrollWidth <= innerWidth"))
          .isEqualTo(true);

      browser.find("#text").clear();
      new Select(browser.find("#language")).selectByValue("ar");
      browser.find("#text").sendKeys("شغل جاز الآن", Keys.ENTER);
      assertThat(browser.find("#marked[dir=rtl][lang=ar] small").getText())
          .isEqualTo("<i>genre</i>");
      assertThat(browser.find("#intent strong").getText()).isEqualTo("<b>play</b>");
      assertThat(browser.driver().manage().logs().get("browser").getAll()).isEmpty();
    }
  }

  @Test
  void saysWhyItCannotStart() throws IOException {
    assertThat(sluport("serve", "--model", folder.resolve("none"), "--host", "0.0.0.0").failure())
        .contains("needs a token");
    assertThat(sluport("serve", "--model", arabic, "--port", server.url().getPort()).failure())
        .contains("cannot listen", "--port");
    assertThat(sluport("serve", "--model", arabic, "--port", 70_000).failure()).contains("65535");
    assertThat(sluport("serve", "--model", arabic, arabic).failure()).contains("serve one of them");
    Path weak = Files.writeString(folder.resolve("weak"), "hunter2");
    assertThat(sluport("serve", "--model", arabic, "--token-file", weak).failure())
        .contains("16")
        .doesNotContain("hunter2");
  }

  private void assertRefusal(Served.Answer answer, int status, String message) throws IOException {
    assertThat(answer.status()).as(answer.body()).isEqualTo(status);
    assertThat(answer.head()).contains("application/json");
    assertThat(answer.body())
        .startsWith("{\"status\":\"failure\",\"code\":" + status)
        .contains(message);
    assertThat(server.get("/health").status()).isEqualTo(200);
  }
}
