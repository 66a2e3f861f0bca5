#include "reference/Patch.h"

namespace lockstep {

/// A tensor with no more elements than this is cheaper to copy.
static constexpr int64_t maxCopied = 256;

namespace {
/// What a line of patches has written over a tensor. Each is a version.
struct History {
  struct Write {
    size_t version;
    Scalar element;
  };

  Tensor original;
  /// By row-major number, the oldest first.
  DenseMap<int64_t, SmallVector<Write, 1>> writes{0};
  size_t latest = 0, numWrites = 0;
};

/// The rule of a patched tensor.
struct Version {
  const Scalar *find(int64_t number) const {
    if (auto found = history->writes.find(number);
        found != history->writes.end())
      for (const History::Write &write : llvm::reverse(found->second))
        if (write.version <= version)
          return &write.element;
    return nullptr;
  }

  Scalar operator()(IndexRef position) const {
    const Tensor &original = history->original;
    Term linear = linearize(position, original.shape());
    if (linear.isConstant()) {
      const Scalar *written = find(linear.toInt());
      return written ? *written : original.at(position);
    }
    auto numbers = llvm::to_vector(llvm::make_first_range(history->writes));
    llvm::sort(numbers);
    Scalar element = original.at(position);
    for (int64_t number : numbers)
      if (const Scalar *written = find(number))
        element = select(same(linear, number), *written, element);
    return element;
  }

  std::shared_ptr<History> history;
  size_t version;
};
} // namespace

bool isPatch(const Machine &machine, IndexRef part, IndexRef whole) {
  // Under a guard that is not known, a position may lie outside.
  return machine.guard().isTrue() && machine.isSmall(part) &&
         isConstant(whole) &&
         volume(toInts(whole)) > std::max(maxCopied, 4 * volume(toInts(part)));
}

/// A history whose latest version is `whole`.
static std::shared_ptr<History> historyOf(const Tensor &whole) {
  const auto *current = whole.ruleAs<Version>();
  if (!current || current->version != current->history->latest)
    return std::make_shared<History>(whole);
  const History &old = *current->history;
  if (old.numWrites < 4 * size_t{old.writes.size()} + maxCopied)
    return current->history;
  // Most of it has been overwritten, and may be needed no more.
  auto recent = std::make_shared<History>(old.original);
  for (const auto &[number, writes] : old.writes)
    recent->writes[number] = {{0, writes.back().element}};
  return recent;
}

Tensor patch(Machine &machine, const Tensor &whole, const Tensor &part,
             function_ref<Index(IndexRef)> placeOf) {
  machine.spend(volume(toInts(part.shape())));
  std::shared_ptr<History> history = historyOf(whole);
  size_t version = ++history->latest;
  forEachIndex(part.shape(), [&](IndexRef position) {
    Scalar element = part.at(position);
    history->writes[linearize(placeOf(position), whole.shape()).toInt()]
        .push_back({version, element});
    ++history->numWrites;
  });
  return {whole.shape(), whole.elementType(), Version{history, version}};
}

} // namespace lockstep
