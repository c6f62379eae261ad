/** Ways to make one labelling of several: the thesis's plain vote, and a vote on whole spans. */
@NullMarked
package org.sluport.crowd.vote;

import org.jspecify.annotations.NullMarked;
