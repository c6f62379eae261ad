/** The web pages and calls of an annotation task, for its workers and its owner. */
@NullMarked
package org.sluport.cli.annotate;

import org.jspecify.annotations.NullMarked;
