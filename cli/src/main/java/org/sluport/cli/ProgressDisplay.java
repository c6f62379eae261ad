package org.sluport.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Notices;
import org.sluport.experiment.step.StepListener;
import org.sluport.experiment.step.StepReport;

/** Shows a line for each step on standard error and, on a terminal, a bar below the lines. */
final class ProgressDisplay implements StepListener, AutoCloseable {
  /** The width of standard error if it is a terminal, which the launcher finds out. */
  private static final String COLUMNS_PROPERTY = "sluport.columns";

  private static final String ERASE_LINE = "\r\u001b[K";
  private static final int REDRAW_MILLIS = 200;

  private final Terminal terminal;
  private final int columns;
  private final List<String> running = new ArrayList<>();
  private @Nullable ProgressBar bar;

  /** The bar as it stands on the screen; empty if there is none. */
  private String drawn = "";

  private String download = "";

  ProgressDisplay(Terminal terminal) {
    this(terminal, Integer.getInteger(COLUMNS_PROPERTY, 0));
  }

  ProgressDisplay(Terminal terminal, int columns) {
    this.terminal = terminal;
    this.columns = columns;
  }

  /** To be used instead of the terminal's notices while steps run. */
  Notices notices() {
    return message -> aboveBar(() -> terminal.notices().add(message));
  }

  @Override
  public void planned(List<String> names) {
    close();
    if (columns > 1 && !names.isEmpty()) {
      synchronized (this) {
        // No estimate of the time left, as steps differ too much in length.
        bar = newBar("sluport", names.size()).hideEta().build();
      }
    }
  }

  /** Shows how many bytes of a file have come. {@code total} is -1 if nobody knows it. */
  void downloaded(String name, long bytes, long total) {
    if (!name.equals(download)) {
      close();
      download = name;
      String size = total < 0 ? "" : String.format(Locale.ROOT, ", %.2f MB", total / 1e6);
      terminal.notices().add("downloading " + name + size);
      if (columns > 1) {
        synchronized (this) {
          bar = newBar("", total).setUnit(" kB", 1000).startsFrom(bytes, Duration.ZERO).build();
        }
      }
    }
    synchronized (this) {
      if (bar != null) {
        bar.stepTo(bytes);
      }
    }
  }

  private ProgressBarBuilder newBar(String name, long length) {
    return new ProgressBarBuilder()
        .setTaskName(name)
        .setInitialMax(length)
        .setStyle(ProgressBarStyle.ASCII)
        .continuousUpdate()
        .setUpdateIntervalMillis(REDRAW_MILLIS)
        .setConsumer(new DelegatingProgressBarConsumer(this::draw, columns - 1));
  }

  @Override
  public synchronized void started(String name) {
    running.add(name);
    showRunning();
  }

  @Override
  public void finished(StepReport report) {
    if (advance(report)) {
      close();
    }
  }

  @Override
  public void reused(StepReport report) {
    aboveBar(() -> terminal.say(report.name() + ": reused"));
  }

  /** Removes the bar, as the last planned step also does. */
  @Override
  public void close() {
    ProgressBar ended;
    synchronized (this) {
      ended = bar;
      download = "";
      draw("");
      bar = null;
    }
    // Closing waits for the bar's own thread, which may be waiting to draw.
    if (ended != null) {
      ended.close();
    }
  }

  /** Returns whether the bar is full. */
  private synchronized boolean advance(StepReport report) {
    double seconds = report.time().toMillis() / 1000.0;
    aboveBar(() -> terminal.say(String.format(Locale.ROOT, "%s: %.1f s", report.name(), seconds)));
    running.remove(report.name());
    showRunning();
    return bar != null && bar.step().getCurrent() == bar.getMax();
  }

  private void showRunning() {
    if (bar != null) {
      // One name, of a fixed width, keeps the bar from jumping.
      int width = Math.max(1, columns / 3);
      String name = running.isEmpty() ? "" : running.get(0).replaceAll("\\p{Cntrl}", " ");
      bar.setExtraMessage((name + " ".repeat(width)).substring(0, width));
    }
  }

  private synchronized void aboveBar(Runnable printLine) {
    String shown = drawn;
    draw("");
    printLine.run();
    draw(shown);
  }

  private synchronized void draw(String text) {
    if (bar != null) {
      drawn = text;
      terminal.err().print(ERASE_LINE + text);
      terminal.err().flush();
    }
  }
}
