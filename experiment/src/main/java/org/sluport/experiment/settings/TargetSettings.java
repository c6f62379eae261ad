package org.sluport.experiment.settings;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What there is in a new language.
 *
 * @param translations of the source corpus's utterances
 * @param bitext any parallel text of the two languages
 * @param labels corpora in that language whose labels are learnt from, and override projected ones
 * @param test labelled utterances that are only scored
 * @param encoding of these files, where it is not the experiment's
 */
public record TargetSettings(
    @Nullable Path translations,
    List<Path> bitext,
    List<Path> labels,
    @Nullable Path test,
    @Nullable Charset encoding) {
  public static final TargetSettings DEFAULT =
      new TargetSettings(null, List.of(), List.of(), null, null);
}
