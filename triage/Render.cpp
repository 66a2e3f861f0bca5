#include "triage/Render.h"

#include "llvm/Support/WithColor.h"

namespace lockstep {

static constexpr size_t numShownFrames = 8, maxFrameLength = 160;

std::string headline(const Result &result) {
  switch (result.verdict) {
  case Verdict::Miscompile:
  case Verdict::Contested:
  case Verdict::Crash:
  case Verdict::Hang:
  case Verdict::InvalidOutput:
  case Verdict::Refused:
    return (result.pass.empty() ? "the compiler" : result.pass) + ' ' +
           result.message;
  default:
    return result.function.empty()
               ? result.message
               : text("@{0}: {1}", result.function, result.message);
  }
}

/// `text` with the bytes that could steer a terminal made visible.
static std::string printable(StringRef text) {
  std::string shown;
  for (unsigned char c : text)
    shown += c < ' ' || c == 0x7f
                 ? "\\" + llvm::utohexstr(c, /*LowerCase=*/false, 2)
                 : std::string(1, static_cast<char>(c));
  return shown;
}

static void printDetails(raw_ostream &out, const Result &result) {
  auto details = result.details;
  for (StringRef frame : llvm::split(StringRef(result.stack).rtrim(), '\n'))
    if (!frame.empty() &&
        details.size() < result.details.size() + numShownFrames)
      details.emplace_back("stack",
                           frame.size() > maxFrameLength
                               ? frame.take_front(maxFrameLength).str() + "..."
                               : frame.str());
  StringRef previous;
  for (const auto &[label, line] : details)
    out << text("  {0,-9} {1}\n",
                std::exchange(previous, label) == label ? "" : label,
                printable(line));
}

void printResult(raw_ostream &out, const Result &result, const Chunk &chunk,
                 StringRef replay) {
  std::string place = chunk.file;
  if (result.place.line > 0)
    place += text(":{0}:{1}", result.place.line + chunk.lineOffset,
                  result.place.column);
  else if (chunk.lineOffset > 0)
    place += text(":{0}", chunk.lineOffset + 1);
  static constexpr std::array colors{raw_ostream::GREEN, raw_ostream::RED,
                                     raw_ostream::RED, raw_ostream::MAGENTA,
                                     raw_ostream::RED};
  llvm::WithColor(out, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(place) << ": ";
  llvm::WithColor(out, colors[exitCodeOf(result.verdict)], /*Bold=*/true)
      << (isFinding(result.verdict) ? "error" : nameOf(result.verdict)) << ": ";
  out << printable(headline(result)) << '\n';
  printDetails(out, result);
  if (isFinding(result.verdict) && !replay.empty())
    out << "  replay    " << printable(replay) << '\n';
}

llvm::json::Object toJSON(const Result &result, const Chunk &chunk) {
  auto orNull = [](StringRef text) {
    return text.empty() ? llvm::json::Value(nullptr) : toUTF8(text);
  };
  llvm::json::Object object{
      {"file", toUTF8(chunk.file)},
      {"line", std::max(result.place.line, 1U) + chunk.lineOffset},
      {"function", orNull(result.function)},
      {"verdict", nameOf(result.verdict)},
      {"message", toUTF8(headline(result))}};
  if (isFinding(result.verdict) || !result.pass.empty())
    object["pass"] = orNull(result.pass);
  if (result.isOnBadInput)
    object["lower_rank"] = true;
  for (const auto &[label, line] : result.details)
    if (label == "input")
      object.try_emplace(label, llvm::json::Array())
          .first->second.getAsArray()
          ->push_back(toUTF8(line));
    else
      object[label] = toUTF8(line);
  return object;
}

/// A code block whose fence is longer than any run of backticks inside.
static std::string fenced(StringRef language, StringRef code) {
  std::string fence = "```";
  while (code.contains(fence))
    fence += '`';
  return text("{0}{1}\n{2}\n{0}\n", fence, language, code.rtrim());
}

std::string draftReport(const Fault &fault, StringRef after,
                        StringRef version) {
  const Result &result = fault.result();
  std::string evidence = printable(headline(result)) + '\n';
  llvm::raw_string_ostream stream(evidence);
  printDetails(stream, result);

  std::string report = text("# [mlir] {0} in {1}\n\n", nameOf(result.verdict),
                            result.pass.empty() ? "the parser" : result.pass);
  report += text("A fuzzer found this and reduced it, on MLIR {0}. This is a "
                 "draft: check it before you file it.\n\n",
                 version);
  report +=
      "## Reproduce\n\n" +
      fenced("sh", "mlir-opt case.mlir " + fault.job.pipeline.commandLine());
  report += "\nwhere `case.mlir` is:\n\n" + fenced("mlir", fault.job.text);
  if (!after.empty())
    report += "\n## After the pass\n\n" + fenced("mlir", after);
  report += "\n## What is wrong\n\n" + fenced("text", evidence);
  if (result.verdict == Verdict::Miscompile)
    report += "\nThe program has no undefined behaviour on this input.\n";
  return report;
}

} // namespace lockstep
