package org.sluport.corpora.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.Utterance;

class ReviewSheetTest extends FileFixture {
  private static final String SHEET = sheet("play jazz");

  private static String sheet(String text) {
    Utterance row = new Utterance("1", text, "music", List.of(concept("genre", 5, 9)));
    return ReviewSheet.of(List.of(new ReviewSheet.Item(row, row, 50, "", false)));
  }

  private static String approved(String mark) {
    return SHEET.replace("music,,", "music," + mark + ",");
  }

  @ParameterizedTest
  @CsvSource({"'',true", "No,true", "FALSE,true", "Yes,false", "x,false", "TRUE,false"})
  void onlyAnApprovalMakesAnUnchangedRowCount(String mark, boolean untouched) {
    assertThat(ReviewSheet.isUntouched(read("a.csv", approved(mark)).get(0))).isEqualTo(untouched);
  }

  @ParameterizedTest
  @ValueSource(strings = {"FALSO", "?", "wrong"})
  void doesNotTakeARemarkForApproval(String mark) {
    assertThat(fault(() -> read("a.csv", approved(mark)))).contains("a.csv:2:", "'" + mark + "'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[genre jazz]", "[genre: jazz", "genre : jazz]", "［genre：jazz］"})
  void aMistypedConceptDoesNotBecomeWords(String typed) {
    String sheet = SHEET.replace("[genre : jazz],music", typed + ",music");
    assertThat(fault(() -> read("a.csv", sheet))).contains("a.csv:2:", "[name : words]");
  }

  @Test
  void bracketsThatTheOriginalHasAreWords() {
    String sheet = sheet("play jazz [live]").replace("[live],music", "[vivo],music");
    assertThat(read("a.csv", sheet).get(0).text()).isEqualTo("play jazz [vivo]");
  }

  @Test
  void needsItsFingerprints() {
    String sheet = SHEET.replaceAll("(?m),[^,\n]*$", "");
    assertThat(fault(() -> read("a.csv", sheet))).contains("a.csv:1:", "'fingerprint' is gone");
  }
}
