// The parts of the manual that list what the code has.

#include "oracles/Diff.h"
#include "reference/Meanings.h"
#include "tests/Harness.h"

#include "llvm/Support/MemoryBuffer.h"

namespace lockstep {
namespace {

std::string page(StringRef name) {
  return llvm::MemoryBuffer::getFile("docs/" + name).get()->getBuffer().str();
}

TEST(Docs, ListEveryOp) {
  std::map<StringRef, SmallVector<StringRef>> byDialect;
  for (StringRef op : Meanings::get().names())
    byDialect[op.split('.').first].push_back(op.split('.').second);
  std::string table = "| Dialect | Ops |\n|---|---|\n";
  for (auto &[dialect, ops] : byDialect)
    table += text("| `{0}` | {1} |\n", dialect, llvm::join(ops, ", "));
  EXPECT_TRUE(StringRef(page("ops.md")).ends_with(table))
      << "docs/ops.md should end with:\n"
      << table;
}

TEST(Docs, ListEveryIntendedDifference) {
  for (const IntendedDifference &difference : intendedDifferences())
    EXPECT_TRUE(StringRef(page("diff.md")).contains(difference.reason))
        << difference.reason.str();
}

} // namespace
} // namespace lockstep
