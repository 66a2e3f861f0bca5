#include "generators/Tape.h"

#include "support/Random.h"

namespace lockstep {

/// More than any generator reads.
static constexpr size_t seededLength = 2048;

Tape::Tape(uint64_t seed, uint64_t program) : bytes(seededLength) {
  Random random(seed, program);
  uint64_t bits = 0;
  for (auto [i, byte] : llvm::enumerate(bytes)) {
    bits = i % 8 == 0 ? random.next() : bits >> 8;
    byte = bits;
  }
}

unsigned Tape::below(size_t count) {
  unsigned value = 0;
  for (size_t reach = 1; reach < count && position < bytes.size(); reach <<= 8)
    value = value << 8 | bytes[position++];
  return value % count;
}

unsigned Tape::weighted(ArrayRef<unsigned> weights) {
  unsigned left = below(llvm::sum_of(weights)), index = 0;
  for (; left >= weights[index]; ++index)
    left -= weights[index];
  return index;
}

Ints Tape::permutation(size_t size) {
  Ints order = llvm::to_vector<6>(llvm::seq(static_cast<int64_t>(size)));
  for (size_t i = 0; i + 1 < size; ++i)
    std::swap(order[i], order[i + below(size - i)]);
  return order;
}

} // namespace lockstep
