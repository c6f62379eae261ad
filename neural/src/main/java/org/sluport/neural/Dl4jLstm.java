package org.sluport.neural;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bytedeco.javacpp.FloatPointer;
import org.deeplearning4j.nn.conf.CacheMode;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.layers.recurrent.FwdPassReturn;
import org.deeplearning4j.nn.layers.recurrent.LSTM;
import org.deeplearning4j.nn.layers.recurrent.LSTMHelpers;
import org.deeplearning4j.nn.params.LSTMParamInitializer;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.memory.enums.AllocationPolicy;
import org.nd4j.linalg.api.memory.enums.LearningPolicy;
import org.nd4j.linalg.api.memory.enums.SpillPolicy;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** DL4J's LSTM layer, forward and backward. For one thread, whose native memory it reuses. */
final class Dl4jLstm implements AutoCloseable {
  private static final String BATCH_MEMORY = "sluport batch";
  private static final String STEP_MEMORY = "sluport step";
  private static final String INPUT = LSTMParamInitializer.INPUT_WEIGHT_KEY;
  private static final String RECURRENT = LSTMParamInitializer.RECURRENT_WEIGHT_KEY;
  private static final String BIAS = LSTMParamInitializer.BIAS_KEY;

  private final Weights weights;
  private final int width;
  private final LSTM layer;
  private final INDArray parameters;
  private final INDArray gradients;
  private final Map<String, INDArray> gradientViews;
  private final LayerWorkspaceMgr memory;

  Dl4jLstm(Weights weights) {
    this.weights = weights;
    width = weights.width();
    NeuralNetConfiguration configuration =
        new NeuralNetConfiguration.Builder()
            .layer(
                new org.deeplearning4j.nn.conf.layers.LSTM.Builder()
                    .nIn(width)
                    .nOut(width)
                    .activation(Activation.TANH)
                    .build())
            .build();
    LSTMParamInitializer layout = LSTMParamInitializer.getInstance();
    parameters = Nd4j.create(DataType.FLOAT, 1, layout.numParams(configuration));
    gradients = parameters.like();
    gradientViews = layout.getGradientsFromFlattened(configuration, gradients);
    layer =
        (LSTM)
            configuration
                .getLayer()
                .instantiate(configuration, List.of(), 0, parameters, false, DataType.FLOAT);
    WorkspaceConfiguration growing =
        WorkspaceConfiguration.builder()
            .policyAllocation(AllocationPolicy.STRICT)
            .policyLearning(LearningPolicy.FIRST_LOOP)
            .policySpill(SpillPolicy.REALLOCATE)
            .build();
    memory =
        LayerWorkspaceMgr.builder()
            .defaultWorkspace(BATCH_MEMORY, growing)
            .with(ArrayType.RNN_FF_LOOP_WORKING_MEM, STEP_MEMORY, growing)
            .with(ArrayType.RNN_BP_LOOP_WORKING_MEM, STEP_MEMORY, growing)
            .build();
  }

  /**
   * Runs one batch and adds the gradients of the LSTM's weights to {@code adam}. All rows are in
   * order of position, then of sequence.
   *
   * @param loss turns the outputs into their gradients
   * @return the gradients of the inputs
   */
  float[][] learn(float[][] inputs, int sequences, UnaryOperator<float[][]> loss, Adam adam) {
    FloatPointer nativeWeights = pointer(parameters);
    for (float[] values : weights.of(Part.LSTM)) {
      nativeWeights.put(values).position(nativeWeights.position() + values.length);
    }
    MemoryWorkspace batch = memory.notifyScopeEntered(ArrayType.ACTIVATIONS);
    try (batch) {
      INDArray input = series(inputs, sequences);
      FwdPassReturn forward = forward(input);
      float[][] outputs =
          Stream.of(forward.fwdPassOutputAsArrays)
              .flatMap(output -> Stream.of(rows(output)))
              .toArray(float[][]::new);
      INDArray inputGradients = backward(input, forward, series(loss.apply(outputs), sequences));
      FloatPointer nativeGradients = pointer(gradients);
      for (int index = 0; index < weights.of(Part.LSTM).length; index++) {
        float[] sum = adam.gradient(Part.LSTM, index);
        nativeGradients.get(sum).position(nativeGradients.position() + sum.length);
      }
      return rows(inputGradients);
    }
  }

  @Override
  public void close() {
    for (String name : List.of(STEP_MEMORY, BATCH_MEMORY)) {
      Nd4j.getWorkspaceManager()
          .destroyWorkspace(Nd4j.getWorkspaceManager().getWorkspaceForCurrentThread(name));
    }
  }

  /** The layer's own methods would run this pass a second time on the way back. */
  private FwdPassReturn forward(INDArray input) {
    return LSTMHelpers.activateHelper(
        layer,
        layer.conf(),
        layer.layerConf().getGateActivationFn(),
        input,
        layer.getParam(RECURRENT),
        layer.getParam(INPUT),
        layer.getParam(BIAS),
        /* training= */ true,
        null,
        null,
        /* forBackprop= */ true,
        /* forwards= */ true,
        INPUT,
        null,
        /* hasPeepholeConnections= */ false,
        null,
        CacheMode.NONE,
        memory,
        /* isHelperAllowFallback= */ false);
  }

  private INDArray backward(INDArray input, FwdPassReturn forward, INDArray outputGradients) {
    return LSTMHelpers.backpropGradientHelper(
            layer,
            layer.conf(),
            layer.layerConf().getGateActivationFn(),
            input,
            layer.getParam(RECURRENT),
            layer.getParam(INPUT),
            outputGradients,
            /* truncatedBPTT= */ false,
            -1,
            forward,
            /* forwards= */ true,
            INPUT,
            RECURRENT,
            BIAS,
            gradientViews,
            null,
            /* hasPeepholeConnections= */ false,
            null,
            memory,
            /* isHelperAllowFallback= */ false)
        .getSecond();
  }

  /** DL4J's shape is sequence, unit, position, with the first index running fastest. */
  private INDArray series(float[][] rows, int sequences) {
    float[] values = new float[rows.length * width];
    for (int row = 0; row < rows.length; row++) {
      int start = start(row, sequences);
      for (int unit = 0; unit < width; unit++) {
        values[start + unit * sequences] = rows[row][unit];
      }
    }
    INDArray series =
        Nd4j.createUninitialized(
            DataType.FLOAT, new long[] {sequences, width, rows.length / sequences}, 'f');
    pointer(series).put(values);
    return series;
  }

  private float[][] rows(INDArray series) {
    int sequences = (int) series.size(0);
    float[] values = new float[(int) series.length()];
    pointer(series.ordering() == 'f' && !series.isView() ? series : series.dup('f')).get(values);
    float[][] rows = new float[values.length / width][width];
    for (int row = 0; row < rows.length; row++) {
      int start = start(row, sequences);
      for (int unit = 0; unit < width; unit++) {
        rows[row][unit] = values[start + unit * sequences];
      }
    }
    return rows;
  }

  private int start(int row, int sequences) {
    return row / sequences * sequences * width + row % sequences;
  }

  /** Copies in bulk, where ND4J's accessors go value by value. */
  private static FloatPointer pointer(INDArray array) {
    return new FloatPointer(array.data().addressPointer());
  }
}
