/** Judgments in the files of doccano and Label Studio. Offsets there count code points. */
@NullMarked
package org.sluport.crowd.format;

import org.jspecify.annotations.NullMarked;
