package org.sluport.crowd.task;

import java.util.List;
import org.sluport.corpora.Utterance;

/**
 * An utterance as a worker is shown it.
 *
 * @param utterance with the spans that the worker starts from, if any
 * @param primes the distinct concepts of its original
 */
public record Prompt(Utterance utterance, List<String> primes) {}
