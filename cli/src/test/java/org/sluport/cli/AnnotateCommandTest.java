package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.support.ui.Select;

class AnnotateCommandTest {
  /** The first four have their place in words 2 and 3, counted from 0. */
  private static final List<String> TEXTS =
      Stream.concat(
              Stream.of(
                  "🎵 a nueva york ya",
                  "سافر إلى نيو يورك غدا",
                  "明日東京へ",
                  "ir a san josé <img src=x>"),
              IntStream.range(0, 6).mapToObj(number -> "hola " + number))
          .toList();

  private static final List<String> PLACES = List.of("nueva york", "نيو يورك", "東京", "san josé");

  @TempDir private Path folder;
  private Process server;
  private final Map<String, String> links = new HashMap<>();

  private void serve(Object... options) throws IOException {
    server =
        Invocation.start(
            Stream.concat(
                    Stream.of("annotate", "serve", folder.resolve("task.db")), Stream.of(options))
                .toArray());
    BufferedReader out = server.inputReader(UTF_8);
    for (String name = ""; !name.equals("Progress:"); ) {
      String[] words = out.readLine().split(" +", -1);
      name = words[0];
      links.put(name, words[1]);
    }
  }

  @BeforeEach
  void makeTask() throws IOException {
    List<String> rows = new ArrayList<>(List.of("id\tannot_utt\tintent"));
    List<String> originals = new ArrayList<>(rows);
    for (int index = 0; index < TEXTS.size(); index++) {
      rows.add("u" + index + "\t" + TEXTS.get(index) + "\tgo");
      originals.add(
          "u"
              + index
              + "\t"
              + (index < PLACES.size() ? "a [Place.city : roma]" : "[Place.country : ciao]")
              + "\tgo");
    }
    serve(
        "--corpus",
        Files.write(folder.resolve("es.tsv"), rows),
        "--source",
        Files.write(folder.resolve("it.tsv"), originals),
        "--language",
        "es",
        "--workers",
        "mouse,keys,touch",
        "--port",
        0);
  }

  @AfterEach
  void kill() throws InterruptedException {
    server.destroyForcibly().waitFor();
  }

  @Test
  void threeWorkersLabelAPageAcrossAKilledServer() throws IOException, InterruptedException {
    try (Browser browser = Browser.open()) {
      label(
          browser,
          "mouse",
          (card, words) -> {
            new Actions(browser.driver())
                .clickAndHold(words.get(2))
                .moveToElement(words.get(3))
                .release()
                .perform();
            card.findElement(By.cssSelector(".primes button")).click();
          });
      assertThat(browser.findAll("img")).isEmpty();
      save(browser);
      label(
          browser,
          "keys",
          (card, words) -> {
            Keys forward = words.get(0).getText().equals("سافر") ? Keys.LEFT : Keys.RIGHT;
            words.get(0).sendKeys(forward);
            new Actions(browser.driver())
                .sendKeys(forward, Keys.ENTER, forward, Keys.ENTER, "1")
                .perform();
          });
      kill();
      browser.find("#submit").click();
      browser.waitUntil(() -> browser.find("#error").getText().contains("Nothing is lost"));
      serve("--port", URI.create(links.get("keys")).getPort());
      browser.driver().navigate().refresh();
      save(browser);
      label(
          browser,
          "touch",
          (card, words) -> {
            new Actions(browser.driver())
                .setActivePointer(PointerInput.Kind.TOUCH, "finger")
                .click(words.get(2))
                .perform();
            browser.waitUntil(() -> card.findElement(By.tagName("select")).isEnabled());
            new Select(card.findElement(By.tagName("select"))).selectByValue("Place.country");
          });
      save(browser);
      browser.driver().get(links.get("Progress:"));
      browser.waitUntil(() -> browser.find("#summary").getText().startsWith("10 of 10 utterances"));
    }
    kill();

    List<String> voted =
        sluport("annotate", "vote", folder.resolve("task.db")).output().lines().toList();

    assertThat(voted).hasSize(10);
    for (int index = 0; index < voted.size(); index++) {
      assertThat(voted.get(index))
          .startsWith("{\"id\":\"u" + index + "\"")
          .containsPattern(
              index < PLACES.size()
                  ? "\\[\\{\"entity\":\"Place.city\".*\"value\":\"" + PLACES.get(index) + "\""
                  : "\"entities\":\\[]");
    }
    assertThat(voted.get(0)).contains("\"start\":4,\"end\":14");
  }

  @Test
  void aStaleTabLosesNoMarksAndArabicRunsFromTheRight() throws IOException, InterruptedException {
    kill();
    Files.delete(folder.resolve("task.db"));
    Stream<String> rows =
        IntStream.range(0, 12).mapToObj(id -> "u" + id + "\tSpotify شغل [song : " + id + "]\tplay");
    Path corpus =
        Files.write(
            folder.resolve("ar.tsv"),
            Stream.concat(Stream.of("id\tannot_utt\tintent"), rows).toList());
    serve("--corpus", corpus, "--language", "ar", "--show-spans", "--workers", "a", "--port", 0);
    try (Browser browser = Browser.open()) {
      browser.driver().get(links.get("a"));
      assertThat(browser.find(".words").getCssValue("direction")).isEqualTo("rtl");
      String stale = browser.driver().getWindowHandle();
      String fresh = browser.driver().switchTo().newWindow(WindowType.TAB).getWindowHandle();
      browser.driver().get(links.get("a"));
      save(browser);
      browser.find(".none input").click();

      browser.driver().switchTo().window(stale);
      browser.find(".none input").click();
      save(browser);

      assertThat(browser.find("#status").getText()).contains("saved before");
      browser.driver().switchTo().window(fresh).navigate().refresh();
      assertThat(browser.find(".none input").isSelected()).isTrue();
    }
  }

  private void label(
      Browser browser, String worker, BiConsumer<WebElement, List<WebElement>> markPlace) {
    browser.driver().get("about:blank");
    browser.driver().get(links.get(worker));
    browser.find("#utterances section");
    List<WebElement> cards = browser.findAll("#utterances section");
    browser.find("#submit").click();
    assertThat(browser.find("#error").getText()).startsWith("10 left");
    for (int index = 0; index < cards.size(); index++) {
      WebElement card = cards.get(index);
      browser.driver().executeScript("arguments[0].scrollIntoView({block: 'center'})", card);
      if (index < PLACES.size()) {
        markPlace.accept(card, card.findElements(By.className("word")));
      } else {
        card.findElement(By.tagName("input")).click();
      }
    }
  }

  private static void save(Browser browser) {
    browser.find("#utterances section");
    browser.find("#submit").click();
    browser.waitUntil(() -> browser.find("#who").getText().endsWith("10 done"));
  }

  @Test
  void callsAreRefusedWithAReasonAndJudgmentsComeOutInEveryForm()
      throws IOException, InterruptedException {
    String answer =
        "[{\"id\":\"u2\",\"marks\":[{\"label\":\"Place.city\",\"start\":2,\"end\":4}]}]";
    assertThat(call("mouse", "api/page", ""))
        .startsWith("200")
        .contains("\"primes\":[\"Place.city\"]");
    assertThat(call("mouse", "api/progress", "")).startsWith("401");
    assertThat(call("Progress:", "api/page", "")).startsWith("401");
    assertThat(call("keys", "api/judgments", answer))
        .startsWith("400")
        .contains("not on your page");
    for (String malformed :
        List.of("", "null", "[null]", "{}", "[{\"id\":\"u2\"}]", answer.replace("4", "null"))) {
      assertThat(call("mouse", "api/judgments", malformed)).startsWith("400");
    }
    assertThat(call("mouse", "api/judgments", answer)).isEqualTo("200 {\"saved\":1}");
    assertThat(call("mouse", "api/judgments", answer)).startsWith("400").contains("already judged");
    assertThat(call("keys", "api/page", "")).doesNotContain("mouse", "\"start\"");

    Path task = folder.resolve("task.db");
    Path export = folder.resolve("studio.json");
    sluport("annotate", "export", task, "--out", export).output();
    Files.writeString(export, Files.readString(export).replace("mouse", "elsewhere"));

    assertThat(sluport("annotate", "import", task, export).err()).contains("1 new judgments");
    assertThat(sluport("annotate", "vote", task, "--method", "rover").output())
        .hasLineCount(1)
        .contains("東京");
    assertThat(sluport("annotate", "report", task, "--source", folder.resolve("it.tsv")).output())
        .containsPattern("Both +exact +100.00")
        .containsPattern("ROVER +100.00")
        .containsPattern("elsewhere +1 +1 +100.00");
  }

  @Test
  void aMistypedNameIsNotRenewedAndAStrangeSourceIsNamed() throws IOException {
    Path corpus =
        Files.writeString(folder.resolve("a.tsv"), "id\tannot_utt\tintent\nx9\thola\tgo\n");

    assertThat(
            sluport(
                    "annotate",
                    "serve",
                    folder.resolve("a.db"),
                    "--corpus",
                    corpus,
                    "--source",
                    folder.resolve("it.tsv"),
                    "--language",
                    "es",
                    "--renew",
                    "muose",
                    "--port",
                    0)
                .err())
        .contains("no link of 'muose'", "the source lacks", "x9");
  }

  private String call(String person, String path, String body)
      throws IOException, InterruptedException {
    URI link = URI.create(links.get(person));
    HttpRequest request =
        HttpRequest.newBuilder(link.resolve("/" + path))
            .header("Authorization", "Bearer " + link.getFragment())
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> response =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    return response.statusCode() + " " + response.body();
  }
}
