#ifndef LOCKSTEP_SUPPORT_RANDOM_H
#define LOCKSTEP_SUPPORT_RANDOM_H

#include <cstdint>

namespace lockstep {

/// Random numbers that are the same on every machine, which the standard
/// library's distributions are not. The algorithm is SplitMix64.
class Random {
public:
  explicit Random(uint64_t seed) : state(seed) {}

  /// One of many independent sequences that belong to `seed`.
  Random(uint64_t seed, uint64_t stream)
      : state(Random(Random(seed).next() ^ stream).next()) {}

  uint64_t next() {
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  int64_t below(uint64_t bound) { return static_cast<int64_t>(next() % bound); }
  /// Both ends included.
  int64_t between(int64_t low, int64_t high) {
    return low + below(high - low + 1);
  }
  bool oneIn(uint64_t odds) { return below(odds) == 0; }

private:
  uint64_t state;
};

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_RANDOM_H
