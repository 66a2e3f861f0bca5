// MLIR test files: their chunks, and the pipelines that they ask for.

#ifndef LOCKSTEP_COMPILERS_TESTFILE_H
#define LOCKSTEP_COMPILERS_TESTFILE_H

#include "compilers/Pipeline.h"

namespace lockstep {

/// One module's worth of a file.
struct Chunk {
  /// Whether it is a test of a diagnostic, as for `--verify-diagnostics`.
  bool expectsError() const {
    return StringRef(text).contains("expected-error");
  }

  std::string file;
  std::string text;
  /// How many lines of the file come before it.
  unsigned lineOffset = 0;
};

struct TestFile {
  /// `-` is standard input.
  static Expected<TestFile> load(StringRef path);
  /// Splits `text` at its `// -----` lines.
  TestFile(StringRef path, StringRef text);

  /// The pipelines of the chunk's own RUN lines or crash reproducer, or else of
  /// the RUN lines of the nearest chunk that has any. They are read, never run.
  Expected<std::vector<Pipeline>> pipelinesFor(size_t chunk) const;

  /// Whether any chunk has one, readable or not.
  bool hasPipelines() const;

  std::vector<Chunk> chunks;
};

/// `text` with a RUN line for `pipeline` in front.
std::string withRunLine(const Pipeline &pipeline, StringRef text);
/// `text` without its RUN lines and its crash reproducer's block.
std::string withoutPipelines(StringRef text);

} // namespace lockstep

#endif // LOCKSTEP_COMPILERS_TESTFILE_H
