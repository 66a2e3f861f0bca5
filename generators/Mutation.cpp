#include "generators/Mutation.h"

namespace lockstep {

std::vector<uint8_t> mutateTape(ArrayRef<uint8_t> parent,
                                ArrayRef<uint8_t> donor, Tape &tape) {
  std::vector<uint8_t> bytes = parent;
  for (int64_t left = tape.between(1, 4); left > 0 && !bytes.empty(); --left) {
    auto place = bytes.begin() + tape.below(bytes.size());
    switch (tape.weighted({8, 1, 1, 1, 1})) {
    case 0:
      *place = tape.below(256);
      break;
    case 1:
      bytes.insert(place, tape.below(256));
      break;
    case 2:
      bytes.erase(place);
      break;
    case 3:
      bytes.erase(place, bytes.end());
      break;
    default:
      donor = donor.drop_front(tape.below(donor.size() + 1));
      bytes.insert(place, donor.begin(), donor.end());
    }
  }
  return bytes;
}

/// Words that take the same operands, or stand in the same places.
// clang-format off
static constexpr StringRef siblings[] = {
    "addi subi muli andi ori xori maxsi maxui minsi minui divsi divui shli shrsi shrui",
    "addf subf mulf divf maximumf minimumf maxnumf minnumf",
    "extsi extui", "sitofp uitofp", "fptosi fptoui", "index_cast index_castui",
    "absf ceil floor exp sqrt tanh",
    "slt sle ult ule eq ne", "olt ole ogt oge oeq",
    "add sub mul max min", "sum product", "cast_signed cast_unsigned"};
static constexpr StringRef sizesAndTypes[] = {
    "1 2 3 4 5 6 7 8 10 12 16 24 32 64 128 256 512 1024",
    "i1 i8 i16 i32 i64", "f16 bf16 f32 f64"};
// clang-format on

/// `text` with `replacement` in each of the `places`, which are in order.
static std::string substitute(StringRef text, ArrayRef<StringRef> places,
                              StringRef replacement) {
  std::string changed;
  const char *done = text.begin();
  for (StringRef place : places)
    changed.append(std::exchange(done, place.end()), place.begin())
        .append(replacement);
  return changed.append(done, text.end());
}

static std::string swapWord(StringRef text, ArrayRef<StringRef> classes,
                            bool isEverywhere, Tape &tape) {
  auto found = findWords(text, classes);
  if (found.empty())
    return text.str();
  auto [words, victim] = tape.pick(found);
  SmallVector<StringRef> places;
  for (StringRef place : llvm::make_second_range(found))
    if (isEverywhere ? place == victim : place.begin() == victim.begin())
      places.push_back(place);
  return substitute(text, places,
                    tape.pick(llvm::to_vector(llvm::split(words, ' '))));
}

/// The names and numbers of `text`.
static SmallVector<StringRef> findTokens(StringRef text) {
  auto isInToken = [](char c) {
    return llvm::isAlnum(c) || StringRef("%_#").contains(c);
  };
  SmallVector<StringRef> tokens;
  while (!(text = text.drop_until(isInToken)).empty())
    text =
        text.drop_front(tokens.emplace_back(text.take_while(isInToken)).size());
  return tokens;
}

/// Makes one mention of a value name another that came shortly before.
static std::string rewire(StringRef text, Tape &tape) {
  constexpr size_t reach = 12;
  auto values = llvm::filter_to_vector(
      findTokens(text), [](StringRef token) { return token[0] == '%'; });
  if (values.size() < 2)
    return text.str();
  size_t victim = 1 + tape.below(values.size() - 1);
  return substitute(
      text, values[victim],
      tape.pick(ArrayRef(values).take_front(victim).take_back(reach)));
}

/// Exchanges two neighbours of a list: operands, indices or axes.
static std::string reorder(StringRef text, Tape &tape) {
  SmallVector<StringRef> tokens = findTokens(text), pairs;
  for (auto [a, b] :
       llvm::zip(tokens, llvm::drop_begin(tokens, !tokens.empty())))
    if (a != b && StringRef(a.end(), b.begin() - a.end()) == ", ")
      pairs.emplace_back(a.begin(), b.end() - a.begin());
  if (pairs.empty())
    return text.str();
  StringRef pair = tape.pick(pairs);
  auto [first, second] = pair.split(", ");
  return substitute(text, pair, (second + ", " + first).str());
}

std::string mutateText(StringRef original, Tape &tape) {
  std::string text = original.str();
  for (int left = tape.pick({1, 1, 2, 3}); left > 0; --left)
    switch (tape.below(5)) {
    case 0:
      text = swapWord(text, siblings, /*isEverywhere=*/false, tape);
      break;
    case 1:
      text = swapWord(text, sizesAndTypes, /*isEverywhere=*/true, tape);
      break;
    case 2:
      text = rewire(text, tape);
      break;
    case 3:
      text = reorder(text, tape);
      break;
    default:
      text = damage(text, tape);
    }
  return text;
}

} // namespace lockstep
