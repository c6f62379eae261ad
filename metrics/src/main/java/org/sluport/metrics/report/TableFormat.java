package org.sluport.metrics.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.corpora.io.Table;

/** The forms in which a table goes into a document or a spreadsheet. Its cells stay plain text. */
public enum TableFormat {
  MARKDOWN("md") {
    @Override
    public void write(TextTable table, Writer out) throws IOException {
      out.write(markdownRow(table.headings()));
      out.write(alignments(table, " :-- |", " --: |", "|") + "\n");
      for (List<String> row : table.rows()) {
        out.write(markdownRow(row));
      }
    }
  },

  CSV("csv") {
    @Override
    public void write(TextTable table, Writer out) throws IOException {
      Table.writeRow(out, ',', table.headings());
      for (List<String> row : table.rows()) {
        Table.writeRow(out, ',', row);
      }
    }
  },

  /** A tabular that needs no package. */
  LATEX("tex") {
    @Override
    public void write(TextTable table, Writer out) throws IOException {
      out.write(alignments(table, "l", "r", "\\begin{tabular}{") + "}\n\\hline\n");
      out.write(latexRow(table.headings()) + "\\hline\n");
      for (List<String> row : table.rows()) {
        out.write(latexRow(row));
      }
      out.write("\\hline\n\\end{tabular}\n");
    }
  };

  private static final Pattern MARKDOWN_MARK = Pattern.compile("[\\\\`*_\\[\\]<>|&~$]");

  /** A bracket or a star that starts a row would be read as part of the line break before it. */
  private static final Pattern LATEX_MARK = Pattern.compile("[\\\\{}$&#%_^~<>|±\\[*]");

  private final String extension;

  TableFormat(String extension) {
    this.extension = extension;
  }

  /** Without its dot. */
  public String extension() {
    return extension;
  }

  public abstract void write(TextTable table, Writer out) throws IOException;

  private static String alignments(TextTable table, String left, String right, String before) {
    return IntStream.range(0, table.headings().size())
        .mapToObj(column -> table.isNumeric(column) ? right : left)
        .collect(Collectors.joining("", before, ""));
  }

  private static String markdownRow(List<String> cells) {
    return cells.stream()
        .map(cell -> MARKDOWN_MARK.matcher(cell).replaceAll("\\\\$0"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String latexRow(List<String> cells) {
    return cells.stream()
        .map(
            cell ->
                LATEX_MARK
                    .matcher(cell)
                    .replaceAll(mark -> Matcher.quoteReplacement(latex(mark.group()))))
        .collect(Collectors.joining(" & ", "", " \\\\\n"));
  }

  private static String latex(String mark) {
    return switch (mark) {
      case "\\" -> "\\textbackslash{}";
      case "^" -> "\\textasciicircum{}";
      case "~" -> "\\textasciitilde{}";
      case "<" -> "\\textless{}";
      case ">" -> "\\textgreater{}";
      case "|" -> "\\textbar{}";
      case "±" -> "$\\pm$";
      case "[", "*" -> "{" + mark + "}";
      default -> "\\" + mark;
    };
  }
}
