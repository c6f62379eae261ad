package org.sluport.corpora;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A fault that the user can mend. Its message is one line: where, what, and the remedy. */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(Path file, String message) {
    super(file + ": " + message);
  }

  /** A fault on a line, counted from 1. */
  public InputException(Path file, long line, String message) {
    super(file + ":" + line + ": " + message);
  }

  /** Says in plain words why {@code file} could not be read or written. */
  public static InputException of(Path file, IOException cause) {
    InputException fault = new InputException(file, reason(cause));
    fault.initCause(cause);
    return fault;
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder; check the path";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied; check who may use it";
    }
    if (cause instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is in the way; move it or choose another path";
    }
    String reason =
        cause instanceof FileSystemException failure && failure.getReason() != null
            ? failure.getReason()
            : Objects.requireNonNullElse(cause.getMessage(), "cannot be read or written");
    return reason.equals("No space left on device")
        ? "the disk is full; make room, and run the command again"
        : reason;
  }
}
