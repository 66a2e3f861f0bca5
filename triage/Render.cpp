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

std::string printable(StringRef text) {
  std::string shown;
  for (unsigned char c : text)
    shown += c < ' ' || c == 0x7f
                 ? "\\" + llvm::utohexstr(c, /*LowerCase=*/false, 2)
                 : std::string(1, static_cast<char>(c));
  return shown;
}

Details detailsOf(const Result &result) {
  Details details = result.details;
  for (StringRef frame : llvm::split(StringRef(result.stack).rtrim(), '\n'))
    if (!frame.empty() &&
        details.size() < result.details.size() + numShownFrames)
      details.emplace_back("stack",
                           frame.size() > maxFrameLength
                               ? frame.take_front(maxFrameLength).str() + "..."
                               : frame.str());
  return details;
}

std::string showDetails(const Details &details) {
  std::string shown;
  StringRef previous;
  for (const auto &[label, line] : details)
    shown +=
        text("  {0,-9} {1}\n",
             std::exchange(previous, label) == label ? "" : printable(label),
             printable(line));
  return shown;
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
  out << showDetails(detailsOf(result));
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

} // namespace lockstep
