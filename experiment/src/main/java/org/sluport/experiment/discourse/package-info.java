/** The settings, steps and results of an experiment on the discourse parser. */
@NullMarked
package org.sluport.experiment.discourse;

import org.jspecify.annotations.NullMarked;
