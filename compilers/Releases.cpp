#include "compilers/Releases.h"

#include "dialects/linalg/NamedBody.h"
#include "dialects/linalg/Structured.h"

#include "llvm/Support/Regex.h"

namespace lockstep {

//===----------------------------------------------------------------------===//
// Upgrades
//===----------------------------------------------------------------------===//

/// Whether `op` has at least the outline of a named structured op.
static bool hasInitAndBody(Operation *op) {
  return op->getNumOperands() > 0 && op->getNumRegions() == 1 && op->getRegion(0).hasOneBlock();
}

/// Replaces `op` with a generic that has the loops of `row` and the op's body.
static void toGeneric(Operation *op, const linalg::NamedOpRow &row,
                      const linalg::NamedOpOptions &options) {
  ValueRange operands = op->getOperands();
  if (!hasInitAndBody(op) || op->getNumResults() != isa<RankedTensorType>(operands.back().getType()))
    return;
  OpBuilder builder(op);
  SmallVector<AffineMap> maps = row.maps(op->getContext(), linalg::ranksOf(operands), options);
  auto generic = linalg::GenericOp::create(builder, op->getLoc(), operands.drop_back(),
                                           operands.back(), maps, row.iterators(maps));
  generic.getRegion().takeBody(op->getRegion(0));
  op->replaceAllUsesWith(generic);
  op->erase();
}

static void upgradeElemwise(Operation *op) { toGeneric(op, *linalg::findNamedOp("linalg.add"), {}); }

template <unsigned transposed>
static void upgradeTransposedMatmul(Operation *op) {
  StringRef name = op->getName().getStringRef().drop_back(strlen("_transpose_a"));
  const linalg::NamedOpRow &row = *linalg::findNamedOp(name);
  linalg::NamedOpOptions options;
  options.maps = row.maps(op->getContext(), {}, {});
  auto order = llvm::to_vector(llvm::seq(options.maps[transposed].getNumResults()));
  std::swap(order.end()[-1], order.end()[-2]);
  options.maps[transposed] = options.maps[transposed].getSubMap(order);
  toGeneric(op, row, options);
}

/// For element types that the op took then, and for which it has no body now.
static void keepOldBody(Operation *op) {
  if (auto named = dyn_cast<linalg::NamedOp>(op); named && errorToBool(linalg::NamedBody::get(named).takeError()))
    toGeneric(op, named.getRow(), named.getOptions());
}

static void addInitArgument(Operation *op) {
  if (hasInitAndBody(op) && op->getRegion(0).getNumArguments() + 1 == op->getNumOperands())
    op->getRegion(0).addArgument(linalg::elementType(op->getOperands().back().getType()), op->getLoc());
}

//===----------------------------------------------------------------------===//
// The table
//===----------------------------------------------------------------------===//

namespace {
struct Difference {
  /// An op or a pass. A trailing `*` makes it a prefix.
  StringRef name;
  /// The releases that differ from ours.
  Release first, last;
  /// Null where those releases lack the feature altogether.
  void (*upgrade)(Operation *) = nullptr;
  /// A regular expression for a line of ours, and what those releases write.
  StringRef ours = "", theirs = "";

  bool appliesTo(Release release) const { return first <= release && release <= last; }
  bool names(StringRef feature) const {
    return name.ends_with('*') ? feature.starts_with(name.drop_back()) : feature == name;
  }
};
} // namespace

// clang-format off
static constexpr Difference differences[] = {
    {"linalg.elementwise",              0, 20},
    {"linalg.contract",                 0, 20},
    {"linalg.batch_matmul{}",           0, 20},
    {"linalg.batch_reduce_matmul{}",    0, 20},
    {"linalg-fold-into-elementwise",    0, 20},
    {"linalg-morph-ops",                0, 21},
    {"linalg.elemwise_*",               0, 20, upgradeElemwise},
    {"linalg.matmul_transpose_a",       0, 21, upgradeTransposedMatmul<0>},
    {"linalg.matmul_transpose_b",       0, 21, upgradeTransposedMatmul<1>},
    {"linalg.batch_matmul_transpose_a", 0, 21, upgradeTransposedMatmul<0>},
    {"linalg.batch_matmul_transpose_b", 0, 21, upgradeTransposedMatmul<1>},
    {"linalg.fill",                     0, 21, keepOldBody},
    {"linalg.elementwise",             21, 21, keepOldBody},
    {"linalg.pooling_*",                0, 21, keepOldBody},
    {"linalg.map",                      0, 21, addInitArgument,
     R"((linalg\.map .*)(, |(\())%[a-z0-9]+: [^,()]+\) \{$)", R"(\1\3) {)"},
};
// clang-format on

bool hasFeature(Release release, StringRef feature) {
  return llvm::none_of(differences, [&](const Difference &difference) {
    return !difference.upgrade && difference.appliesTo(release) && difference.names(feature);
  });
}

void upgrade(Operation *root, Release release) {
  if (release == ownRelease)
    return;
  root->walk([&](Operation *op) {
    for (const Difference &difference : differences)
      if (difference.upgrade && difference.appliesTo(release) &&
          difference.names(op->getName().getStringRef()))
        return difference.upgrade(op);
  });
}

std::string respell(std::string text, Release release) {
  for (const Difference &difference : differences) {
    if (difference.ours.empty() || !difference.appliesTo(release) ||
        !StringRef(text).contains(difference.name.rtrim('*')))
      continue;
    llvm::Regex ours(difference.ours);
    text = llvm::join(llvm::map_to_vector(llvm::split(text, '\n'), [&](StringRef line) {
                        return ours.sub(difference.theirs, line);
                      }), "\n");
  }
  return text;
}

} // namespace lockstep
