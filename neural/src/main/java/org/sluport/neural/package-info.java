/** A recurrent language model over sequences of tagged words, all of them numbers. */
@NullMarked
package org.sluport.neural;

import org.jspecify.annotations.NullMarked;
