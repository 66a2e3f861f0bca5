#include "tools/Flags.h"
#include "triage/Reducer.h"
#include "triage/Render.h"

namespace lockstep {

Expected<int> runReduce(const Invocation &invocation) {
  Flag<std::string> path("", "", "<file>", cl::Positional, cl::Required);
  DurationFlag time("time", "Give the best so far after this long",
                    std::chrono::minutes(5));
  PipelineFlags pipelineFlags(invocation);
  CompilerFlags compilerFlags;
  EffortFlags effortFlags;
  invocation.parse();

  Expected<TestFile> file = TestFile::load(path);
  if (!file)
    return file.takeError();
  auto compiler = compilerFlags.create();
  if (!compiler)
    return compiler.takeError();
  Checker checker(**compiler, effortFlags.effort());
  for (auto [number, chunk] : llvm::enumerate(file->chunks)) {
    auto pipelines = pipelineFlags.pipelinesFor(*file, number);
    if (!pipelines)
      return pipelines.takeError();
    for (const Pipeline &pipeline : *pipelines) {
      Report report = checker.check(chunk.text, pipeline);
      if (report.isBadUsage)
        return makeError("{0}: {1}", chunk.file, report.results[0].message);
      if (!report.finding())
        continue;
      Clock::time_point deadline = Clock::now() + time.get();
      const std::atomic<bool> &stop = stopGracefully();
      Fault fault =
          reduce({{withoutPipelines(chunk.text), pipeline}, std::move(report)},
                 checker, [&] { return stop || Clock::now() > deadline; });
      llvm::outs() << withRunLine(fault.job.pipeline, fault.job.text);
      return 0;
    }
  }
  return makeError("{0}: there is no fault to reduce", path.getValue());
}

} // namespace lockstep
