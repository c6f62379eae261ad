/** How far workers agree with each other, and how much of the source's meaning they transfer. */
@NullMarked
package org.sluport.crowd.quality;

import org.jspecify.annotations.NullMarked;
