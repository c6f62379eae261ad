/**
 * Reads discourse corpora with {@link org.sluport.discourse.format.Documents}, and writes
 * CoNLL-2015.
 */
@NullMarked
package org.sluport.discourse.format;

import org.jspecify.annotations.NullMarked;
