package org.sluport.engines.service;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;

/** LibreTranslate's {@code POST /translate}. */
record LibreTranslateContract(Language from, Language to) implements WebContract {
  @Override
  public Vendor vendor() {
    return new Vendor(
        "LibreTranslate", "libretranslate.com", "/translate", "LIBRETRANSLATE_API_KEY", false);
  }

  @Override
  public String usualUrl(String key) {
    throw new InputException(
        "LibreTranslate needs a server; set translation.service.url, such as http://localhost:5000");
  }

  /** The operator sets the real limits. */
  @Override
  public Engine.Limits limits() {
    return new Engine.Limits(25, 20_000, 10);
  }

  @Override
  public Map<String, String> headers(String key) {
    return Map.of();
  }

  @Override
  public Map<String, Object> request(List<String> texts, int count, String key) {
    Map<String, Object> body =
        new HashMap<>(
            Map.of("q", texts, "source", code(from), "target", code(to), "format", "text"));
    if (count > 1) {
      body.put("alternatives", count - 1);
    }
    if (!key.isEmpty()) {
      body.put("api_key", key);
    }
    return body;
  }

  private static String code(Language language) {
    return WebContract.isTraditionalChinese(language) ? "zt" : language.code();
  }

  @Override
  public List<List<String>> translations(Json reply, int textCount) throws Json.Malformed {
    List<List<String>> translations = new ArrayList<>();
    for (String best : reply.get("translatedText").texts()) {
      translations.add(new ArrayList<>(List.of(best)));
    }
    if (reply.has("alternatives")) {
      List<Json> alternatives = reply.get("alternatives").items();
      if (alternatives.size() != translations.size()) {
        throw new Json.Malformed("the alternatives do not match the texts");
      }
      for (int at = 0; at < alternatives.size(); at++) {
        translations.get(at).addAll(alternatives.get(at).texts());
      }
    }
    return translations;
  }

  /** Repeated 429s earn a ban. */
  @Override
  public Verdict verdict(int status, String body) {
    return status == TOO_MANY_REQUESTS ? Verdict.RETRY_SLOWLY : WebContract.usualVerdict(status);
  }
}
