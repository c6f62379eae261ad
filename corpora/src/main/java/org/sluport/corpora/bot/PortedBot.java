package org.sluport.corpora.bot;

import java.util.Map;

/**
 * A bot in its new language.
 *
 * @param files by name, with forward slashes
 * @param sheet lists its responses and values for review, as CSV
 */
public record PortedBot(Map<String, byte[]> files, String sheet) {}
