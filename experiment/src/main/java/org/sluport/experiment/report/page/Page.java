package org.sluport.experiment.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A titled page with a menu of its sections. Sections without a block are left out. */
public record Page(String title, String subtitle, List<Section> sections) {
  private static final String TEMPLATES = "org.sluport.experiment.report.templates";
  private static final String FRAME = "page.jte";

  /** A part of a page that its menu leads to. */
  public record Section(String title, List<Block> blocks) {
    public String anchor() {
      return title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }
  }

  public Page {
    sections = sections.stream().filter(section -> !section.blocks().isEmpty()).toList();
  }

  public void write(Writer out) throws IOException {
    TemplateEngine engine =
        TemplateEngine.createPrecompiled(
            null, ContentType.Html, Page.class.getClassLoader(), TEMPLATES);
    if (!engine.hasTemplate(FRAME)) {
      throw new IllegalStateException(
          "this build lacks its page templates; run mvn -q -Dquick -pl experiment generate-sources");
    }
    try (InputStream style = requireNonNull(Page.class.getResourceAsStream("page.css"))) {
      engine.render(
          FRAME,
          Map.<String, Object>of("page", this, "style", new String(style.readAllBytes(), UTF_8)),
          new WriterOutput(out));
    }
  }
}
