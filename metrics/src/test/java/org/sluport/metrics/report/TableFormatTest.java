package org.sluport.metrics.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TableFormatTest {
  private static String written(TableFormat format) throws IOException {
    StringWriter out = new StringWriter();
    format.write(
        new TextTable()
            .left("Name")
            .right("F1")
            .row("=a_b|<c>, d", "1.0 ±0.5")
            .row("[\\x] 5%\n&", 2),
        out);
    return out.toString();
  }

  @Test
  void markdownKeepsMarksAsText() throws IOException {
    assertThat(written(TableFormat.MARKDOWN).lines())
        .containsExactly(
            "| Name | F1 |",
            "| :-- | --: |",
            "| =a\\_b\\|\\<c\\>, d | 1.0 ±0.5 |",
            "| \\[\\\\x\\] 5% \\& | 2 |");
  }

  @Test
  void csvHoldsNoFormula() throws IOException {
    assertThat(written(TableFormat.CSV).lines())
        .containsExactly("Name,F1", "\"'=a_b|<c>, d\",1.0 ±0.5", "[\\x] 5% &,2");
  }

  @Test
  void latexHoldsNoCommandOfTheUsers() throws IOException {
    assertThat(written(TableFormat.LATEX).lines())
        .startsWith("\\begin{tabular}{lr}")
        .contains(
            "=a\\_b\\textbar{}\\textless{}c\\textgreater{}, d & 1.0 $\\pm$0.5 \\\\",
            "{[}\\textbackslash{}x] 5\\% \\& & 2 \\\\");
  }
}
