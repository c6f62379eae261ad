package org.sluport.engines.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.sluport.corpora.InputException;

/** Runs a local program on some text, without a shell and within a time limit. */
final class Program {
  private static final int LONGEST_OUTPUT = 16 << 20;
  private static final int KEPT_ERROR_BYTES = 4096;

  private final List<String> command;
  private final int timeoutSeconds;
  private final String whenMissing;

  Program(List<String> command, int timeoutSeconds, String whenMissing) {
    this.command = command;
    this.timeoutSeconds = timeoutSeconds;
    this.whenMissing = whenMissing;
  }

  /** The lines that the program writes for {@code input}. */
  List<String> run(String input) {
    Process process;
    try {
      process = new ProcessBuilder(command).start();
    } catch (IOException e) {
      throw fault("cannot be started; " + whenMissing);
    }
    // A hung program would outlive a sluport that is told to stop.
    Thread onShutdown = new Thread(() -> kill(process));
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
      return exchange(process, input).lines().toList();
    } catch (TimeoutException e) {
      throw fault(
          "did not finish in "
              + timeoutSeconds
              + " s; raise translation.service.timeout_seconds, or lower its batch_size");
    } catch (CharacterCodingException e) {
      throw fault("wrote text that is not UTF-8; make it write UTF-8");
    } catch (ExecutionException e) {
      throw fault("broke off its output; try it by hand");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw fault("was interrupted; run again to resume");
    } finally {
      kill(process);
      withdraw(onShutdown);
    }
  }

  private static void kill(Process process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    // Process.destroy would also close the pipes, and wait for a blocked writer.
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  private static void withdraw(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      throw new InputException("stopped; run again to resume");
    }
  }

  private String exchange(Process process, String input)
      throws InterruptedException, ExecutionException, TimeoutException, CharacterCodingException {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(timeoutSeconds);
    start(() -> feed(process, input));
    Future<String> errors = inBackground(() -> lastLine(process.getErrorStream()));
    byte[] output =
        inBackground(() -> process.getInputStream().readNBytes(LONGEST_OUTPUT + 1))
            .get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    if (output.length > LONGEST_OUTPUT) {
      throw fault("wrote far more than a translation; it must write one line for each line");
    }
    if (!process.waitFor(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
      throw new TimeoutException();
    }
    if (process.exitValue() != 0) {
      String said = errors.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      throw fault(
          "failed with status "
              + process.exitValue()
              + (said.isEmpty() ? "; try it by hand" : ": " + said));
    }
    return UTF_8.newDecoder().decode(ByteBuffer.wrap(output)).toString();
  }

  private static void feed(Process process, String input) {
    try (OutputStream out = process.getOutputStream()) {
      out.write(input.getBytes(UTF_8));
    } catch (IOException stoppedReading) {
      // The program is judged by its status and its output.
    }
  }

  private static String lastLine(InputStream in) throws IOException {
    String tail = "";
    for (byte[] block = in.readNBytes(KEPT_ERROR_BYTES);
        block.length > 0;
        block = in.readNBytes(KEPT_ERROR_BYTES)) {
      tail =
          tail.substring(Math.max(0, tail.length() - KEPT_ERROR_BYTES)) + new String(block, UTF_8);
    }
    tail = tail.strip();
    return Lines.excerpt(tail.substring(tail.lastIndexOf('\n') + 1));
  }

  private static <T> Future<T> inBackground(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    start(task);
    return task;
  }

  private static void start(Runnable task) {
    Thread thread = new Thread(task, "translation program");
    thread.setDaemon(true);
    thread.start();
  }

  private InputException fault(String what) {
    return new InputException("the program '" + Lines.excerpt(command.get(0)) + "' " + what);
  }
}
