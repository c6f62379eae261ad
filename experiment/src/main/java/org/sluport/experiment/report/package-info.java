/**
 * What a run leaves for people to read: {@code report.html}, and its tables as Markdown, CSV and
 * LaTeX. It is drawn from cached results alone, so an unchanged run computes nothing for it.
 *
 * <pre>{@code
 * new Report(results, settingsYaml, notices).stage(output);
 * }</pre>
 */
@NullMarked
package org.sluport.experiment.report;

import org.jspecify.annotations.NullMarked;
