// What the C++ tests share. They run from the root of the project.

#ifndef LOCKSTEP_TESTS_HARNESS_H
#define LOCKSTEP_TESTS_HARNESS_H

#include "oracles/Checker.h"
#include "reference/terms/Print.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

/// A RapidCheck property that is a GoogleTest test.
#define PROPERTY(Suite, Name)                                                  \
  static void Suite##Name();                                                   \
  TEST(Suite, Name) { EXPECT_TRUE(rc::check(Suite##Name)); }                   \
  static void Suite##Name()

namespace lockstep {

/// A checker for "upstream", "own" or a path. It lives until the tests end.
Checker &checkerFor(const std::string &compiler);

/// Reads `text`, which has to be valid.
Module parse(StringRef text);

/// What upstream or we make of `text`, in generic form.
std::string compile(const std::string &compiler, StringRef text,
                    StringRef pipeline);

/// The result for the only function of `before`.
Result compare(StringRef before, StringRef after);

/// An integer from `low` to `high`, whatever size RapidCheck is at.
inline int64_t draw(int64_t low, int64_t high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <typename Range>
auto drawFrom(const Range &options) {
  return std::begin(options)[draw(0, std::ssize(options) - 1)];
}

/// Any 64 bits.
inline uint64_t drawSeed() {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>());
}

inline std::ostream &operator<<(std::ostream &out, Verdict verdict) {
  return out << nameOf(verdict).str();
}
inline std::ostream &operator<<(std::ostream &out, Term term) {
  return out << toString(term);
}

} // namespace lockstep

#endif // LOCKSTEP_TESTS_HARNESS_H
