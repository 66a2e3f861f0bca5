#include "generators/Mutation.h"

namespace lockstep {

/// Words that can stand in each other's place and still parse, mostly.
static constexpr StringRef lookalikes[] = {
    "0 1 2 3 ?",
    "d0 d1 d2 d3",
    "i1 i8 i32 f16 f32 index",
    "parallel reduction",
    "tensor memref",
    "ins outs",
    "add sub div max_unsigned exp select powf"};

std::vector<std::pair<StringRef, StringRef>>
findWords(StringRef text, ArrayRef<StringRef> classes) {
  std::vector<std::pair<StringRef, StringRef>> found;
  // A dimension list such as 2x3xf32 counts as several words.
  auto continuesWord = [&](size_t i) {
    bool separates = i > 0 && i < text.size() && text[i] == 'x' &&
                     (llvm::isDigit(text[i - 1]) || text[i - 1] == '?');
    return i < text.size() && !separates &&
           (llvm::isAlnum(text[i]) || StringRef("_%@").contains(text[i]));
  };
  for (StringRef words : classes)
    for (StringRef word : llvm::split(words, ' '))
      for (size_t at = text.find(word); at != StringRef::npos;
           at = text.find(word, at + 1))
        if (!continuesWord(at - 1) && !continuesWord(at + word.size()))
          found.emplace_back(words, text.substr(at, word.size()));
  return found;
}

std::string damage(StringRef text, Tape &tape) {
  auto candidates = findWords(text, lookalikes);
  if (candidates.empty())
    return text.str();
  auto [words, victim] = tape.pick(candidates);
  StringRef replacement = tape.pick(llvm::to_vector(llvm::split(words, ' ')));
  size_t at = victim.data() - text.data();

  // One changed type would only fail to match its other mentions, which the
  // core parser notices. Changing them all gets through to the op.
  size_t start = text.rfind('<', at), end = text.find('>', at);
  StringRef type = text.slice(start, end + 1);
  bool isInType = start != StringRef::npos && end != StringRef::npos &&
                  !type.drop_back().contains('>') &&
                  (text.take_front(start).ends_with("tensor") ||
                   text.take_front(start).ends_with("memref"));
  if (!isInType)
    return (text.take_front(at) + replacement +
            text.drop_front(at + victim.size()))
        .str();
  std::string changed =
      type.str().replace(at - start, victim.size(), replacement);
  return llvm::join(llvm::split(text, type), changed);
}

} // namespace lockstep
