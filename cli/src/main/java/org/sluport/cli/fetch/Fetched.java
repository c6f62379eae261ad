package org.sluport.cli.fetch;

import java.nio.file.Path;
import java.util.List;

/** What a source has written, and the credit and licence that go with it. */
public record Fetched(List<Path> files, String credit) {}
