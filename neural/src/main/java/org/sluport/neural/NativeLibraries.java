package org.sluport.neural;

import org.bytedeco.openblas.global.openblas_nolapack;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.nativeblas.NativeOpsHolder;

/** Loads the native libraries on first use, with one thread each: the matrices are small. */
public final class NativeLibraries {
  private NativeLibraries() {}

  public static boolean canScore() {
    return Scoring.LOADED;
  }

  public static boolean canTrain() {
    return canScore() && Training.LOADED;
  }

  private static final class Scoring {
    static final boolean LOADED = load();

    private static boolean load() {
      // JavaCPP would otherwise count the whole process against a limit of its own.
      System.setProperty("org.bytedeco.javacpp.maxPhysicalBytes", "0");
      try {
        openblas_nolapack.blas_set_num_threads(1);
        Matrices.timesTransposed(new float[1], new float[1], new float[1], 1);
        return true;
      } catch (LinkageError | RuntimeException e) {
        return false;
      }
    }
  }

  private static final class Training {
    static final boolean LOADED = load();

    private static boolean load() {
      try {
        Nd4j.getMemoryManager().togglePeriodicGc(false);
        Nd4j.getEnvironment().setMaxThreads(1);
        Nd4j.getEnvironment().setMaxMasterThreads(1);
        NativeOpsHolder.getInstance().getDeviceNativeOps().setOmpNumThreads(1);
        Nd4j.factory().blas().setMaxThreads(1);
        return true;
      } catch (LinkageError | RuntimeException e) {
        return false;
      }
    }
  }
}
