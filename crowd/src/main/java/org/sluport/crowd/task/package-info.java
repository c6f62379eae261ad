/**
 * An annotation task in one SQLite file: its utterances, its workers and their judgments. Whatever
 * a method has returned from is on the disk.
 *
 * <pre>{@code
 * try (TaskStore store = TaskStore.create(file, plan)) {
 *   String key = store.workers().invite("ana");
 *   List<Prompt> page = store.pages().next("ana", Instant.now());
 * }
 * }</pre>
 */
@NullMarked
package org.sluport.crowd.task;

import org.jspecify.annotations.NullMarked;
