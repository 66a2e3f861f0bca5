// The flags that several commands share.

#ifndef LOCKSTEP_TOOLS_FLAGS_H
#define LOCKSTEP_TOOLS_FLAGS_H

#include "compilers/TestFile.h"
#include "oracles/Checker.h"
#include "tools/Commands.h"

#include "llvm/Support/CommandLine.h"

namespace lockstep {

namespace cl = llvm::cl;

cl::OptionCategory &flagCategory();

/// A flag that `--help` shows.
template <typename Option>
struct Shown : Option {
  template <typename... Modifiers>
  Shown(StringRef name, StringRef value, StringRef description,
        const Modifiers &...modifiers)
      : Option(name, cl::value_desc(value), cl::desc(description),
               cl::cat(flagCategory()), modifiers...) {}
};

/// Reads `250ms`, `30s`, `10m`, `2h` or `7d`. A bare number is seconds.
struct DurationParser : cl::parser<double> {
  using cl::parser<double>::parser;
  bool parse(cl::Option &option, StringRef name, StringRef argument,
             double &seconds);
};

/// Reads a number that is not 0.
struct CountParser : cl::parser<unsigned> {
  using cl::parser<unsigned>::parser;
  bool parse(cl::Option &option, StringRef name, StringRef argument,
             unsigned &count);
};

/// Accepts `2=-64`.
struct ArgumentParser : cl::parser<std::string> {
  using cl::parser<std::string>::parser;
  bool parse(cl::Option &option, StringRef name, StringRef argument,
             std::string &kept);
};

template <typename T>
using Flag = Shown<cl::opt<T>>;

struct DurationFlag : Shown<cl::opt<double, false, DurationParser>> {
  DurationFlag(StringRef name, StringRef description, Milliseconds initial)
      : Shown(name, "time", description,
              cl::init(std::chrono::duration<double>(initial).count())) {}

  Milliseconds get() const {
    return std::chrono::ceil<Milliseconds>(
        std::chrono::duration<double>(getValue()));
  }
};

struct LimitFlags {
  explicit LimitFlags(Milliseconds timeLimit = ProcessLimits().time);

  ProcessLimits limits() const;

  DurationFlag time;
  Flag<unsigned> memory;
};

struct CompilerFlags : LimitFlags {
  using LimitFlags::LimitFlags;

  Expected<std::unique_ptr<Compiler>> create() const {
    return Compiler::create(name, limits());
  }

  Flag<std::string> name{
      "compiler", "upstream|own|PATH",
      "The compiler under test: upstream MLIR (the default), Lockstep's "
      "own passes, or any mlir-opt",
      cl::init("upstream")};
};

struct EffortFlags {
  explicit EffortFlags(const Effort &defaults = {});

  Effort effort() const;

  Effort defaults;
  Flag<unsigned> trials, dynamicSize;
  DurationFlag solverTimeout;
  Flag<bool> crossCheck;
  Shown<cl::list<unsigned, bool, CountParser>> grid{
      "grid", "X,Y,Z", "How many workgroups a kernel is launched with",
      cl::CommaSeparated};
  Shown<cl::opt<unsigned, false, CountParser>> subgroups{
      "subgroups", "N", "How many subgroups a workgroup has"};
  Shown<cl::list<std::string, bool, ArgumentParser>> launchArguments{
      "launch-arg", "POSITION=VALUE",
      "Fix an integer argument of a kernel; the first is 0"};
};

/// Where the pipeline comes from: the command line, or else each file.
struct PipelineFlags {
  explicit PipelineFlags(const Invocation &invocation);

  bool isGiven() const {
    return pipeline.getNumOccurrences() > 0 || invocation.passFlags;
  }
  Expected<Pipeline> given() const;
  Expected<std::vector<Pipeline>> pipelinesFor(const TestFile &file,
                                               size_t chunk) const;

  const Invocation &invocation;
  Flag<std::string> pipeline;
};

struct JSONFlag : Flag<bool> {
  JSONFlag()
      : Shown("json", "",
              "Print JSON Lines on standard output, and nothing else there") {}
};

/// Prints one line of JSON on standard output.
void printJSON(llvm::json::Object object);
void printError(Error error);
/// The same, and with `json` also as a line of JSON.
void printBadFile(StringRef path, Error error, bool json);

/// `paths`, with each folder replaced by the .mlir files in and below it,
/// and by those for which `isWanted` says so. Of a finding's folder only the
/// case is taken.
Expected<std::vector<std::string>>
findFiles(ArrayRef<std::string> paths,
          function_ref<bool(StringRef)> isWanted = {});

} // namespace lockstep

#endif // LOCKSTEP_TOOLS_FLAGS_H
