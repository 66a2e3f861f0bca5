#include "compilers/Releases.h"

#include "dialects/linalg/NamedBody.h"
#include "dialects/linalg/Structured.h"
#include "dialects/shard/MeshSpelling.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/Regex.h"

namespace lockstep {

//===----------------------------------------------------------------------===//
// Upgrades
//===----------------------------------------------------------------------===//

/// Whether `op` has at least the outline of a named structured op.
static bool hasInitAndBody(Operation *op) {
  return op->getNumOperands() > 0 && op->getNumRegions() == 1 &&
         op->getRegion(0).hasOneBlock();
}

/// Replaces `op` with a generic that has the loops of `row` and the op's body.
static void toGeneric(Operation *op, const linalg::NamedOpRow &row,
                      const linalg::NamedOpOptions &options) {
  ValueRange operands = op->getOperands();
  if (!hasInitAndBody(op) ||
      op->getNumResults() != isa<RankedTensorType>(operands.back().getType()))
    return;
  OpBuilder builder(op);
  SmallVector<AffineMap> maps =
      row.maps(op->getContext(), linalg::ranksOf(operands), options);
  auto generic =
      linalg::GenericOp::create(builder, op->getLoc(), operands.drop_back(),
                                operands.back(), maps, row.iterators(maps));
  generic.getRegion().takeBody(op->getRegion(0));
  op->replaceAllUsesWith(generic);
  op->erase();
}

static void upgradeElemwise(Operation *op) {
  toGeneric(op, *linalg::findNamedOp("linalg.add"), {});
}

template <unsigned transposed>
static void upgradeTransposedMatmul(Operation *op) {
  StringRef name =
      op->getName().getStringRef().drop_back(strlen("_transpose_a"));
  const linalg::NamedOpRow &row = *linalg::findNamedOp(name);
  linalg::NamedOpOptions options;
  options.maps = row.maps(op->getContext(), {}, {});
  auto order =
      llvm::to_vector(llvm::seq(options.maps[transposed].getNumResults()));
  std::swap(order.end()[-1], order.end()[-2]);
  options.maps[transposed] = options.maps[transposed].getSubMap(order);
  toGeneric(op, row, options);
}

/// For element types that the op took then, and for which it has no body now.
static void keepOldBody(Operation *op) {
  if (auto named = dyn_cast<linalg::NamedOp>(op);
      named && errorToBool(linalg::NamedBody::get(named).takeError()))
    toGeneric(op, named.getRow(), named.getOptions());
}

static void addInitArgument(Operation *op) {
  if (hasInitAndBody(op) &&
      op->getRegion(0).getNumArguments() + 1 == op->getNumOperands())
    op->getRegion(0).addArgument(
        linalg::elementType(op->getOperands().back().getType()), op->getLoc());
}

/// Appends operands that hold one zero each: zero points, or a shift.
static void appendZeros(Operation *op, unsigned numOld, TypeRange elements) {
  OpBuilder builder(op);
  for (Type element : op->getNumOperands() == numOld ? elements : TypeRange()) {
    auto type = RankedTensorType::get({1}, element);
    Value zero = mlir::tosa::ConstOp::create(
        builder, op->getLoc(), type,
        cast<mlir::ElementsAttr>(builder.getZeroAttr(type)));
    op->insertOperands(op->getNumOperands(), zero);
  }
}

template <unsigned numOld>
static void addZeroPoints(Operation *op) {
  if (op->getNumOperands() > 0)
    appendZeros(
        op, numOld,
        SmallVector<Type>(2, mlir::getElementTypeOrSelf(op->getOperand(0))));
}

static void addShift(Operation *op) {
  appendZeros(op, 2, IntegerType::get(op->getContext(), 8));
}

//===----------------------------------------------------------------------===//
// The table
//===----------------------------------------------------------------------===//

namespace {
/// A regular expression, and what to put in its place.
struct Substitution {
  StringRef pattern, replacement;
};

struct Difference {
  /// An op or a pass. A trailing `*` makes it a prefix. An absence may list
  /// several.
  StringRef name;
  /// The releases that differ from ours.
  Release first, last;
  /// Where none of the following is given, those releases lack the feature.
  void (*upgrade)(Operation *) = nullptr;
  /// From a line of ours to one of theirs, and from one of theirs to one of
  /// ours.
  Substitution respell, reread;

  bool isAbsence() const {
    return !upgrade && respell.pattern.empty() && reread.pattern.empty();
  }
  bool appliesTo(Release release) const {
    return first <= release && release <= last;
  }
  bool names(StringRef feature) const {
    return name.ends_with('*')
               ? feature.starts_with(name.drop_back())
               : llvm::is_contained(llvm::split(name, ' '), feature);
  }
};
} // namespace

// The rows from 23 on follow upstream's pull requests. No such compiler was
// run.
// clang-format off
static constexpr Difference differences[] = {
    {"linalg.elementwise",              0, 20},
    {"linalg.contract",                 0, 20},
    {"linalg.batch_matmul{}",           0, 20},
    {"linalg.batch_reduce_matmul{}",    0, 20},
    {"linalg-fold-into-elementwise",    0, 20},
    {"linalg-morph-ops",                0, 21},
    {"simplify-depthwise-conv",         0, 21},
    {"test-linalg-*",                   0, 21},
    {"test-tensor-*",                   0, 21},
    {"transform.structured.fuse",       0, 21},
    {"linalg.elemwise_*",               0, 20, upgradeElemwise},
    {"linalg.matmul_transpose_a",       0, 21, upgradeTransposedMatmul<0>},
    {"linalg.matmul_transpose_b",       0, 21, upgradeTransposedMatmul<1>},
    {"linalg.batch_matmul_transpose_a", 0, 21, upgradeTransposedMatmul<0>},
    {"linalg.batch_matmul_transpose_b", 0, 21, upgradeTransposedMatmul<1>},
    {"linalg.fill",                     0, 21, keepOldBody},
    {"linalg.elementwise",             21, 21, keepOldBody},
    {"linalg.pooling_*",                0, 21, keepOldBody},
    {"linalg.map",                      0, 21, addInitArgument,
     {R"((linalg\.map .*)(, |(\())%[a-z0-9_]+: [^,()]+\) \{$)", R"(\1\3) {)"}},
    {"linalg.elementwise",             24, 99, nullptr,
     {"kind=#linalg.elementwise_kind<", "<"}, {"(linalg.elementwise) *<([a-z_]+)>", R"(\1 kind=#linalg.elementwise_kind<\2>)"}},
    {"linalg.abs linalg.add linalg.ceil linalg.div linalg.div_unsigned linalg.erf linalg.exp linalg.floor linalg.log "
     "linalg.max linalg.min linalg.mul linalg.negf linalg.powf linalg.reciprocal linalg.round linalg.rsqrt "
     "linalg.select linalg.sqrt linalg.square linalg.sub linalg.tanh", 24, 99},

    {"shard.get_sharding",              0, 20},
    {"shard.all_reduce{memref}",        0, 20},
    {"shard.sharding{partial}",        22, 99},
    {"sharding-propagation{*",          0, 20},
    {"test-grid-*",                    20, 21},
    {"shard.*",                        23, 99, nullptr, {"scatter_axis", "scatter_dim"}, {"scatter_dim", "scatter_axis"}},
    {"shard.shard_shape",               0, 20, nullptr, {},
     {R"(<\{(.*)shape = (array<[^>]*>)\}>)",
      R"(<{device = array<i64: -9223372036854775808>, dims = \2, operandSegmentSizes = array<i32: 0, 1, 1>}>)"}},

    {"xegpu-*",                         0, 20},
    {"xegpu.slice",                     0, 21},
    {"xegpu.range",                     0, 21},
    {"xegpu.load_matrix",               0, 21},
    {"xegpu.load_nd{}",                 0, 21},
    {"xegpu.load{}",                    0, 21},
    {"xegpu.create_tdesc xegpu.update_nd_offset xegpu.create_nd_tdesc{} xegpu.load{chunk}", 23, 99},
    {"xegpu.*",                        23, 99, nullptr, {"chunk_size = 1, ", ""}},
    {"xegpu.dpas",                     24, 99, nullptr, {R"( (\{layout_a.*\}) :)", R"( <\1> :)"}, {R"(( %[^ ]+) <(\{layout_.*\})> :)", R"(\1 \2 :)"}},

    {"tosa.matmul",                     0, 20, addZeroPoints<2>},
    {"tosa.negate",                     0, 20, addZeroPoints<1>},
    {"tosa.mul",                        0, 20, addShift},
    {"tosa.matmul{}",                   0, 20},
    {"tosa.mul{}",                      0, 20},
    {"tosa.const",                      0, 20, nullptr, {"values =", "value ="}, {"value =", "values ="}},
    {"tosa.*",                          0, 21, nullptr, {}, {R"re(nan_mode = "([A-Z]+)")re", R"(nan_mode = #tosa.nan_mode<\1>)"}},
};
// clang-format on

/// The last release that calls the shard dialect `mesh`.
static constexpr Release lastMeshRelease = 21;

bool hasFeature(Release release, StringRef feature) {
  return llvm::none_of(differences, [&](const Difference &difference) {
    return difference.isAbsence() && difference.appliesTo(release) &&
           difference.names(feature);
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

static std::string substitute(std::string text, Release release,
                              Substitution Difference::*direction) {
  for (const Difference &difference : differences) {
    const Substitution &change = difference.*direction;
    StringRef name = difference.name.rtrim('*');
    if (change.pattern.empty() || !difference.appliesTo(release) ||
        !StringRef(text).contains(name))
      continue;
    llvm::Regex pattern(change.pattern);
    text = llvm::join(
        llvm::map_to_vector(llvm::split(text, '\n'),
                            [&](StringRef line) {
                              return line.contains(name)
                                         ? pattern.sub(change.replacement, line)
                                         : line.str();
                            }),
        "\n");
  }
  return text;
}

std::string upgradeText(StringRef text, Release release) {
  return substitute(shard::meshToShard(text), release, &Difference::reread);
}

/// A printer may start the arguments of an op's region on a line of their own,
/// and a substitution sees one line at a time.
static std::string joinRegionHeads(StringRef text) {
  std::string joined;
  for (StringRef line : llvm::split(text, '\n'))
    joined += line.ltrim().starts_with("(%") ? ' ' + line.ltrim().str()
                                             : '\n' + line.str();
  return joined.substr(1);
}

std::string respell(std::string text, Release release) {
  if (release == ownRelease)
    return text;
  text = substitute(joinRegionHeads(text), release, &Difference::respell);
  return release <= lastMeshRelease ? shard::shardToMesh(text) : text;
}

} // namespace lockstep
