package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Makes ids of an example's intent and wording, so that editing one example changes no other's. */
final class Ids {
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_.]");

  private final Map<String, Integer> uses = new HashMap<>();

  String next(@Nullable String intent, String wording) {
    String name = UNSAFE.matcher(intent == null ? "none" : intent).replaceAll("_");
    String id = name + "-" + HexFormat.of().toHexDigits((int) checksum(wording));
    int use = uses.merge(id, 1, Integer::sum);
    return use == 1 ? id : id + "-" + use;
  }

  static long checksum(String text) {
    CRC32 checksum = new CRC32();
    checksum.update(Normalizer.normalize(text, Normalizer.Form.NFC).getBytes(UTF_8));
    return checksum.getValue();
  }
}
