package org.sluport.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Watches how much memory a process and its descendants hold together. */
final class PeakMemory {
  private static final long MILLISECONDS_BETWEEN_LOOKS = 25;
  private static final double KILOBYTES_PER_MEGABYTE = 1024;
  private static final Pattern HIGH_WATER_MARK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  private PeakMemory() {}

  /** Waits for the process to end. In megabytes, or NaN where the system does not tell it. */
  static double await(Process process) throws IOException {
    long peak = 0;
    try {
      do {
        long family =
            Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .mapToLong(PeakMemory::kilobytes)
                .sum();
        peak = Math.max(peak, family);
      } while (!process.waitFor(MILLISECONDS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
    return peak == 0 ? Double.NaN : peak / KILOBYTES_PER_MEGABYTE;
  }

  /** The peak of a process that is still running, in megabytes, or NaN. */
  static double soFar(ProcessHandle process) {
    long peak = kilobytes(process);
    return peak == 0 ? Double.NaN : peak / KILOBYTES_PER_MEGABYTE;
  }

  private static long kilobytes(ProcessHandle process) {
    try {
      Path status = Path.of("/proc", Long.toString(process.pid()), "status");
      Matcher mark = HIGH_WATER_MARK.matcher(Files.readString(status, StandardCharsets.ISO_8859_1));
      return mark.find() ? Long.parseLong(mark.group(1)) : 0;
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
