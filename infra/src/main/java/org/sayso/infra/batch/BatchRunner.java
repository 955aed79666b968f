package org.sayso.infra.batch;

import java.util.function.Consumer;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Flink that runs jobs over bounded input. */
public interface BatchRunner {
  /** Returns once the job has ended, and throws if it failed. */
  void runToEnd(String name, Consumer<StreamExecutionEnvironment> definition) throws Exception;

  static JobGraph graph(
      String name, Configuration settings, Consumer<StreamExecutionEnvironment> definition) {
    var env = new StreamExecutionEnvironment(settings);
    definition.accept(env);
    var streamGraph = env.getStreamGraph();
    streamGraph.setJobName(name);
    return streamGraph.getJobGraph();
  }
}
