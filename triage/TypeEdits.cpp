// A type has to change wherever it is spelled, so these edits work on text.

#include "triage/Edits.h"

#include "llvm/Support/Regex.h"

#include <set>

namespace lockstep {

static std::string replaceAll(StringRef text, const llvm::Regex &pattern,
                              StringRef replacement) {
  std::string result = text.str();
  while (pattern.match(result))
    result = pattern.sub(replacement, result);
  return result;
}

std::vector<std::string> simplifyTypes(StringRef program) {
  std::vector<std::string> variants;
  auto add = [&](std::string variant) {
    if (variant != program)
      variants.push_back(std::move(variant));
  };
  for (auto [from, to] : {std::pair("bf16", "f32"),
                          {"f16", "f32"},
                          {"f64", "f32"},
                          {"i128", "i32"},
                          {"i64", "i32"},
                          {"i16", "i32"},
                          {"i5", "i8"}})
    if (program.contains(from))
      add(replaceAll(program, llvm::Regex(text("([ x<(]){0}([^0-9])", from)),
                     text("\\1{0}\\2", to)));

  static const llvm::Regex dimension(R"([<x]([0-9]+|\?)x)");
  std::set<StringRef> sizes;
  SmallVector<StringRef> groups;
  for (StringRef rest = program; dimension.match(rest, &groups);
       rest = rest.substr(groups[1].end() - rest.begin()))
    sizes.insert(groups[1]);
  for (StringRef size : llvm::reverse(sizes)) {
    int64_t number = 5;
    size.getAsInteger(10, number);
    for (int64_t smaller : std::set<int64_t>{1, 2, 3, number / 2})
      if (0 < smaller && smaller < number)
        add(replaceAll(
            program, llvm::Regex(text("([<x]){0}x", llvm::Regex::escape(size))),
            text("\\g<1>{0}x", smaller)));
  }
  return variants;
}

} // namespace lockstep
