/**
 * Documents and their PDTB-style relations. Every word index counts from the document's start.
 *
 * <pre>{@code
 * for (Document document : Documents.read(List.of(folder), options)) {
 *   for (Relation relation : document.relations()) {
 *     String reason = document.textOf(relation.arg2());
 *   }
 * }
 * }</pre>
 */
@NullMarked
package org.sluport.discourse;

import org.jspecify.annotations.NullMarked;
