package org.sluport.rerank.fusion;

import org.sluport.slu.model.SluModel;
import org.sluport.slu.source.BackProjection;
import org.sluport.slu.source.Ranker;

/**
 * What parses translations, and carries their concepts back.
 *
 * @param translations how many of them have a say
 */
public record SourceSide(
    SluModel model, Ranker ranker, BackProjection backProjection, int translations) {}
