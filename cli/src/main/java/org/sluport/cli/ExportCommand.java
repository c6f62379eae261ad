package org.sluport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.Folders;
import org.sluport.engines.joshua.JoshuaPack;
import org.sluport.experiment.model.Engine;
import org.sluport.translate.decode.ModelParts;
import org.sluport.translate.lm.Arpa;
import org.sluport.translate.lm.NgramModel;
import org.sluport.translate.phrase.MosesWriter;
import org.sluport.translate.phrase.PhraseTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "export",
    description = "Writes a trained translator's models for another decoder.",
    footer = {"%nExample:", "  sluport export --model ported --format joshua --out pack"})
final class ExportCommand implements Runnable {
  enum Format {
    MOSES,
    JOSHUA
  }

  @ParentCommand private SluportCommand parent;
  @Mixin private TranslatorOptions translator;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description =
          "moses: phrase-table.gz, reordering-table.gz and lm.arpa.gz (the default). joshua: a folder that Joshua runs.")
  private Format format = Format.MOSES;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  private Path out;

  @Override
  public void run() {
    if (!(translator.load(null).engine() instanceof Engine.Trained trained)) {
      throw new InputException(
          "sluport has not trained this translator, so there is nothing to export");
    }
    if (Files.exists(out) && !Folders.list(out).isEmpty()) {
      throw new InputException(out, "holds files; name a new or empty folder");
    }
    if (format == Format.JOSHUA) {
      JoshuaPack.write(trained.model(), out);
    } else {
      Folders.replace(out, folder -> writeMoses(trained.model().parts(), folder));
    }
    parent.terminal().say("wrote " + out);
  }

  private static void writeMoses(ModelParts parts, Path folder) {
    PhraseTable table = parts.tables().get(0).table();
    MosesWriter.writePhrases(table, folder.resolve("phrase-table.gz"));
    MosesWriter.writeReordering(table, folder.resolve("reordering-table.gz"));
    Arpa.write(
        folder.resolve("lm.arpa.gz"), ((NgramModel) parts.languageModels().get(0).model()).table());
  }
}
