#include "tools/Flags.h"

#include "triage/Render.h"
#include "triage/Store.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

namespace lockstep {

cl::OptionCategory &flagCategory() {
  static cl::OptionCategory category("Lockstep options");
  return category;
}

bool DurationParser::parse(cl::Option &option, StringRef, StringRef argument,
                           double &seconds) {
  static constexpr std::pair<StringRef, double> units[] = {
      {"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}, {"", 1}};
  constexpr double longest = 1e8;
  for (auto [suffix, scale] : units)
    if (StringRef number = argument;
        number.consume_back(suffix) && !number.getAsDouble(seconds) &&
        (seconds *= scale) >= 0 && seconds <= longest)
      return false;
  return option.error("'" + argument +
                      "' is not a time such as 500ms, 30s, 10m or 2h");
}

LimitFlags::LimitFlags(Milliseconds timeLimit)
    : time("compiler-timeout", "Call it a hang if one compilation takes longer",
           timeLimit),
      memory("compiler-memory", "MB",
             "Limit the compiler's heap; 0 lifts the limit, as a sanitized "
             "build needs",
             cl::init(ProcessLimits().memoryBytes >> 20)) {}

ProcessLimits LimitFlags::limits() const {
  return {std::max(time.get(), Milliseconds(1)), uint64_t{memory} << 20};
}

bool CountParser::parse(cl::Option &option, StringRef, StringRef argument,
                        unsigned &count) {
  if (option.ArgStr == "grid" && option.getNumOccurrences() > 3)
    return option.error("a grid has at most three sizes");
  return (!llvm::to_integer(argument, count) || count == 0) &&
         option.error("'" + argument + "' is not a positive number");
}

static std::optional<std::pair<unsigned, int64_t>>
readArgument(StringRef text) {
  std::pair<unsigned, int64_t> read;
  auto [position, value] = text.split('=');
  return llvm::to_integer(position, read.first) &&
                 llvm::to_integer(value, read.second)
             ? std::optional(read)
             : std::nullopt;
}

bool ArgumentParser::parse(cl::Option &option, StringRef, StringRef argument,
                           std::string &kept) {
  kept = argument;
  return !readArgument(argument) &&
         option.error("'" + argument +
                      "' is not a position and a value, as in 2=64");
}

EffortFlags::EffortFlags(const Effort &defaults)
    : defaults(defaults),
      trials("trials", "N", "How many inputs to test where there is no proof",
             cl::init(defaults.numTrials)),
      dynamicSize("dynamic-size", "N",
                  "Give dynamic dimensions this size where it fits, instead of "
                  "several small ones"),
      solverTimeout(
          "solver-timeout",
          "Z3's time for each function; 0 leaves proofs to normal forms",
          defaults.solverTimeout),
      crossCheck("cross-check", "",
                 "Both test and prove each function, and exit with 4 if the "
                 "two disagree") {}

Effort EffortFlags::effort() const {
  Effort effort = defaults;
  effort.numTrials = trials;
  effort.dynamicSize = dynamicSize;
  effort.solverTimeout = solverTimeout.get();
  effort.crossChecks = crossCheck;
  effort.launch = {Ints(grid.begin(), grid.end()), subgroups};
  effort.launch.grid.resize(grid.empty() ? 0 : 3, 1);
  for (StringRef argument : launchArguments)
    effort.launch.arguments.insert(*readArgument(argument));
  return effort;
}

PipelineFlags::PipelineFlags(const Invocation &invocation)
    : invocation(invocation),
      pipeline("pass-pipeline", "pipeline",
               "The passes, in mlir-opt's syntax. They can also follow `--` as "
               "flags. By default they come from each file's RUN lines or "
               "crash reproducer") {}

Expected<std::vector<Pipeline>>
PipelineFlags::pipelinesFor(const TestFile &file, size_t chunk) const {
  if (!isGiven())
    return file.pipelinesFor(chunk);
  Expected<Pipeline> only = given();
  if (!only)
    return only.takeError();
  return std::vector{*only};
}

Expected<Pipeline> PipelineFlags::given() const {
  std::vector<std::string> arguments =
      invocation.passFlags.value_or(std::vector<std::string>());
  // A RUN line names its input. Here a bare word is a pass that lost its
  // dashes.
  for (auto [i, argument] : llvm::enumerate(arguments))
    if (!argument.starts_with('-') &&
        (i == 0 || !arguments[i - 1].ends_with("pass-pipeline")))
      return makeError("'{0}' follows `--` but is not a flag", argument);
  if (pipeline.getNumOccurrences() > 0)
    arguments.push_back("--pass-pipeline=" + pipeline);
  return Pipeline::fromArguments(arguments);
}

void printJSON(llvm::json::Object object) {
  llvm::outs() << llvm::json::Value(std::move(object)) << '\n';
  llvm::outs().flush();
}

void printError(Error error) {
  llvm::outs().flush();
  llvm::WithColor::error(llvm::errs(), "lockstep")
      << toString(std::move(error)) << '\n';
}

void printBadFile(StringRef path, Error error, bool json) {
  std::string message = toString(std::move(error));
  printError(llvm::createStringError(message));
  if (json)
    printJSON(toJSON({Verdict::IllFormed, message}, {path.str()}));
}

Expected<std::vector<std::string>>
findFiles(ArrayRef<std::string> paths, function_ref<bool(StringRef)> isWanted) {
  namespace fs = llvm::sys::fs;
  std::vector<std::string> files;
  for (const std::string &path : paths) {
    if (!fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    std::vector<std::string> found;
    std::error_code code;
    for (fs::recursive_directory_iterator
             entry(path, code, /*follow_symlinks=*/false),
         end;
         entry != end && !code; entry.increment(code)) {
      StringRef file = entry->path();
      if (file.ends_with("/.draft"))
        entry.no_push();
      if ((file.ends_with(".mlir") || (isWanted && isWanted(file))) &&
          !fs::is_directory(file) &&
          !(file.ends_with("/after.mlir") &&
            isFindingFolder(file.rsplit('/').first)))
        found.push_back(file.str());
    }
    if (code || found.empty())
      return makeError("cannot read '{0}': {1}", path,
                       code ? code.message() : "it holds no .mlir file");
    llvm::sort(found);
    llvm::append_range(files, found);
  }
  return files;
}

} // namespace lockstep
