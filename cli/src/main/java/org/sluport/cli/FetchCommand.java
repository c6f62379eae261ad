package org.sluport.cli;

import picocli.CommandLine.Command;

@Command(name = "fetch", hidden = true)
final class FetchCommand {}
