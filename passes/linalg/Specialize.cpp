// Specialization asks of each row of the table: is there an order of the
// inputs, a renaming of the loops and a choice of attributes under which the
// row's maps and body are the generic's? Nothing is looked through, so nothing
// can be lost but flags, and dropping a flag is a refinement.

#include "dialects/linalg/Matchers.h"
#include "dialects/linalg/NamedBody.h"
#include "dialects/linalg/Structured.h"
#include "passes/linalg/Rewrites.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace lockstep::linalg {

using Row = NamedOpRow;

namespace {
/// A generic with its inputs in some order. The init is last.
struct Arrangement {
  SmallVector<Value> operands, arguments;
  SmallVector<AffineMap> maps;

  Arrangement(GenericOp op, ArrayRef<unsigned> order) {
    SmallVector<AffineMap> original = op.getMaps();
    for (unsigned i : order) {
      operands.push_back(op.getOperand(i));
      arguments.push_back(op.getRegion().getArgument(i));
      maps.push_back(original[i]);
    }
  }
};
} // namespace

//===----------------------------------------------------------------------===//
// Rows of fixed rank
//===----------------------------------------------------------------------===//

/// For each loop of the row, the generic's loop that has to play its part.
static std::optional<SmallVector<unsigned>>
pairLoops(const Row &row, ArrayRef<AffineMap> maps,
          ArrayRef<Iterator> iterators) {
  constexpr unsigned unpaired = -1;
  SmallVector<unsigned> loops(row.loops.size(), unpaired);
  SmallVector<StringRef> operands;
  row.operands.split(operands, ',');
  // The init has the first say, as an input may be transposed.
  for (auto [letters, map] :
       llvm::zip(llvm::reverse(operands), llvm::reverse(maps))) {
    if (letters.size() != map.getNumResults())
      return std::nullopt;
    for (auto [letter, index] : llvm::zip(letters, map.getResults()))
      if (auto loop = dyn_cast<mlir::AffineDimExpr>(index);
          loop && loops[row.loops.find(letter)] == unpaired &&
          !llvm::is_contained(loops, loop.getPosition()))
        loops[row.loops.find(letter)] = loop.getPosition();
  }
  // Only a transposed k can be left over.
  for (unsigned loop : llvm::seq<unsigned>(loops.size()))
    if (!llvm::is_contained(loops, loop))
      *llvm::find(loops, unpaired) = loop;
  for (auto [loop, iterator] : llvm::zip(loops, row.iterators(maps)))
    if (iterators[loop] != iterator)
      return std::nullopt;
  return loops;
}

/// Reads strides and dilations off the image's map, which is in the row's
/// loops.
static void readWindows(const Row &row, AffineMap image,
                        NamedOpOptions &options) {
  for (auto [letter, index] :
       llvm::zip(row.operands.split(',').first, image.getResults())) {
    auto coefficient = [&](char loop) -> int64_t {
      SmallVector<AffineExpr> point =
          llvm::map_to_vector(row.loops, [&](char other) {
            return mlir::getAffineConstantExpr(other == loop,
                                               image.getContext());
          });
      auto value = dyn_cast<mlir::AffineConstantExpr>(index.replaceDims(point));
      return value ? std::max<int64_t>(value.getValue(), 1) : 1;
    };
    if (row.loops.contains(llvm::toUpper(letter))) {
      options.strides.push_back(coefficient(letter));
      options.dilations.push_back(coefficient(llvm::toUpper(letter)));
    }
  }
}

/// Completes `options` so that the row's maps are those of `generic`.
static bool fitMaps(const Row &row, const Arrangement &generic,
                    ArrayRef<Iterator> iterators, NamedOpOptions &options) {
  MLIRContext *context = generic.maps[0].getContext();
  auto loops = pairLoops(row, generic.maps, iterators);
  if (!loops)
    return false;
  AffineMap renaming =
      inversePermutation(AffineMap::getPermutationMap(*loops, context));
  auto maps = llvm::map_to_vector(generic.maps, [&](AffineMap map) {
    return simplifyAffineMap(map.compose(renaming));
  });
  if (row.has(Row::WindowAttributes))
    readWindows(row, maps[0], options);

  auto usual = llvm::map_to_vector(row.maps(context, {}, options),
                                   mlir::simplifyAffineMap);
  if (maps != usual) {
    auto transposes = [&](AffineMap map, AffineMap usual) {
      return std::ranges::is_permutation(map.getResults(),
                                         usual.getResults()) &&
             (!row.loops.contains('b') ||
              map.getResult(0) == usual.getResult(0));
    };
    if (!row.has(Row::MapsAttribute) || maps.back() != usual.back() ||
        !llvm::all_of_zip(maps, usual, transposes))
      return false;
    options.maps = maps;
  }
  return !errorToBool(checkIndexing(generic.operands, maps, loops->size()));
}

//===----------------------------------------------------------------------===//
// Rows of any rank
//===----------------------------------------------------------------------===//

/// Transposes and broadcasts `input`, which `map` indexes from a position in
/// `init`, so that the identity indexes it.
static Value align(OpBuilder &builder, Location loc, Value input, AffineMap map,
                   Value init) {
  auto makeEmpty = [&](ArrayRef<OpFoldResult> sizes) -> Value {
    return tensor::EmptyOp::create(builder, loc, sizes,
                                   elementType(input.getType()));
  };
  auto order = llvm::to_vector(llvm::seq<int64_t>(map.getNumResults()));
  auto byLoop = [&](int64_t d) { return map.getDimPosition(d); };
  std::ranges::sort(order, {}, byLoop);
  if (!llvm::is_sorted(order)) {
    Value empty = makeEmpty(llvm::map_to_vector(order, [&](int64_t d) {
      return tensor::getMixedSize(builder, loc, input, d);
    }));
    input = TransposeOp::create(builder, loc, input, empty, order).getResult(0);
  }
  if (map.isPermutation())
    return input;
  Ints added;
  SmallVector<OpFoldResult> sizes;
  for (unsigned loop : llvm::seq(map.getNumDims())) {
    bool isKept = map.isFunctionOfDim(loop);
    sizes.push_back(
        tensor::getMixedSize(builder, loc, isKept ? input : init,
                             isKept ? loop - std::ssize(added) : loop));
    if (!isKept)
      added.push_back(loop);
  }
  return BroadcastOp::create(builder, loc, input, makeEmpty(sizes), added)
      .getResult(0);
}

/// Whether all static sizes of each loop agree, which the verifier does not
/// always ensure. The maps are projected permutations.
static bool sizesAgree(const Arrangement &generic) {
  Ints extents(generic.maps[0].getNumDims(), ShapedType::kDynamic);
  for (auto [operand, map] : llvm::zip(generic.operands, generic.maps))
    for (auto [d, size] : llvm::enumerate(shapeOf(operand))) {
      int64_t &extent = extents[map.getDimPosition(d)];
      if (ShapedType::isDynamic(extent))
        extent = size;
      if (ShapedType::isStatic(size) && size != extent)
        return false;
    }
  return true;
}

/// Replaces the inputs with ones that the row's identity maps can index.
static bool alignInputs(OpBuilder &builder, Location loc,
                        Arrangement &generic) {
  Value init = generic.operands.back();
  if (!generic.maps.back().isPermutation() ||
      !llvm::all_of(
          generic.maps,
          [](AffineMap map) { return map.isProjectedPermutation(); }) ||
      !sizesAgree(generic))
    return false;
  AffineMap fromInit = inversePermutation(generic.maps.back());
  for (auto [operand, map] : llvm::zip(generic.operands, generic.maps)) {
    if (map.getNumResults() == 0 || map == generic.maps.back())
      continue;
    if (!isa<RankedTensorType>(init.getType()))
      return false;
    operand = align(builder, loc, operand, map.compose(fromInit), init);
  }
  return true;
}

//===----------------------------------------------------------------------===//
// The search
//===----------------------------------------------------------------------===//

/// The options under which the row's body is the generic's.
static std::optional<NamedOpOptions> fitBody(const Row &row, Block &block,
                                             const Arrangement &generic) {
  for (Cast cast : {row.defaults().cast, Cast::cast_unsigned}) {
    NamedOpOptions options{row.kind, cast};
    std::optional<NamedBody> body = expectedToStdOptional(NamedBody::get(
        row, options, elementTypes(ValueRange(generic.operands).getTypes())));
    if (body && body->isYieldedBy(block, generic.arguments))
      return options;
    if (!row.has(Row::CastAttribute))
      break;
  }
  return std::nullopt;
}

static Operation *createFromTable(OpBuilder &builder, GenericOp op) {
  SmallVector<Iterator> iterators = op.getIterators();
  auto couldFit = [&](const Row &row) {
    return !row.isCategory() && row.family != Family::Fill &&
           row.numInputs(row.kind) == op.getInputs().size() &&
           (row.family != Family::Contraction || row.isQuantized() ||
            isContraction(op)) &&
           (row.isRankFree() ? isAllParallel(op)
                             : row.loops.size() == iterators.size());
  };
  for (const Row &row : llvm::make_filter_range(namedOps(), couldFit)) {
    auto order = llvm::to_vector(llvm::seq(op.getNumOperands()));
    do {
      Arrangement generic(op, order);
      auto options = fitBody(row, op.getRegion().front(), generic);
      if (options &&
          (row.isRankFree() ? alignInputs(builder, op.getLoc(), generic)
                            : fitMaps(row, generic, iterators, *options)))
        return cantFail(NamedOp::create(
            builder, op.getLoc(), row, ValueRange(generic.operands).drop_back(),
            generic.operands.back(), *options));
    } while (std::next_permutation(order.begin(), order.end() - 1));
  }
  return nullptr;
}

static Operation *createNamed(OpBuilder &builder, GenericOp op) {
  Value init = op.getInits()[0];
  if (Value value = matchFill(op); value && !isStorage(value.getType()))
    return cantFail(NamedOp::create(
        builder, op.getLoc(), *findNamedOp("linalg.fill"), value, init, {}));

  // These two ops want `?` against `?`, where a generic takes any size.
  auto hasExactShape = [&] {
    return llvm::equal(
        shapeOf(op.getOperand(0)),
        mlir::applyPermutationMap(op.getMaps()[0], shapeOf(init)));
  };
  if (auto permutation = matchTranspose(op);
      permutation && !isCopy(op) && hasExactShape())
    return TransposeOp::create(builder, op.getLoc(), op.getOperand(0), init,
                               *permutation);
  if (auto dimensions = matchBroadcast(op); dimensions && hasExactShape())
    return BroadcastOp::create(builder, op.getLoc(), op.getOperand(0), init,
                               *dimensions);
  return createFromTable(builder, op);
}

void specialize(mlir::RewriterBase &rewriter, GenericOp op) {
  bool isPure = llvm::all_of(op.getRegion().getOps(), [](Operation &inner) {
    return mlir::isMemoryEffectFree(&inner);
  });
  if (op.getInits().size() != 1 || !isPure)
    return;
  if (Operation *named = createNamed(rewriter, op))
    rewriter.replaceOp(op, named);
}

} // namespace lockstep::linalg
