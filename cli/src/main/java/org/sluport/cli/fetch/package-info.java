/**
 * Brings public corpora from their publishers into a data folder. A source such as {@link
 * org.sluport.cli.fetch.Massive} knows addresses and names; a download resumes where it broke off;
 * and a set of files appears only once all of them are whole.
 */
@NullMarked
package org.sluport.cli.fetch;

import org.jspecify.annotations.NullMarked;
