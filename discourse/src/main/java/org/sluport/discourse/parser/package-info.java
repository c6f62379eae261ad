/**
 * The shallow discourse parser: one pipeline, which a {@link org.sluport.discourse.parser.Recipe}
 * configures. It finds connectives, the position of Arg1, Arg2, Arg1 and the sense, and then the
 * relations that no connective marks. Models are immutable and thread-safe; one seed gives one.
 *
 * <pre>{@code
 * DiscourseModel model = new DiscourseTrainer(ParserSettings.DEFAULT, seed).train(training, notices);
 * List<Relation> found = model.parse(document).relations();
 * Document fromGold = model.parse(document, Set.of(Gold.CONNECTIVES, Gold.POSITIONS));
 * }</pre>
 */
@NullMarked
package org.sluport.discourse.parser;

import org.jspecify.annotations.NullMarked;
