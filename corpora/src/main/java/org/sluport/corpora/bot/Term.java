package org.sluport.corpora.bot;

import org.jspecify.annotations.Nullable;

/**
 * A way of saying an entity, from a lookup table, a list of synonyms or a slot type.
 *
 * @param value null where the words are their own value
 */
public record Term(String attribute, String words, @Nullable String value) {}
