package org.sluport.cli;

import picocli.CommandLine.Command;

@Command(name = "select", hidden = true)
final class SelectCommand {}
