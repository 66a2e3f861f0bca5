// The walk over a function, and control flow.

#include "passes/xegpu/Distributor.h"

#include "passes/NamedPass.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lockstep::xegpu {

/// Each need is checked for each subgroup, and each tile is an op.
static constexpr int64_t maxSubgroups = 1024, maxTiles = 4096;

Type tileType(Type type, ArrayRef<int64_t> shape) {
  if (auto vector = dyn_cast<VectorType>(type); vector && !vector.isScalable())
    return VectorType::get(shape, vector.getElementType());
  auto descriptor = dyn_cast<TensorDescType>(type);
  if (!descriptor || !descriptor.getLayout())
    return type;
  Attribute encoding = descriptor.getEncoding();
  // The tiles of an array are no longer next to each other.
  if (descriptor.getArrayLength() > 1 && shape != descriptor.getShape()) {
    auto block = cast<BlockAttr>(encoding);
    encoding = descriptor.checksBoundary() &&
                       descriptor.getMemorySpace() == MemorySpace::global
                   ? nullptr
                   : BlockAttr::get(
                         type.getContext(), block.getMemorySpace(),
                         mlir::Builder(type.getContext()).getI64IntegerAttr(1),
                         block.getBoundaryCheck());
  }
  return TensorDescType::get(type.getContext(), shape,
                             descriptor.getElementType(), encoding,
                             llvm::cast_if_present<LayoutAttr>(
                                 descriptor.getLayout().dropSubgroups()));
}

/// The attributes of `op`, with each layout cut down to one subgroup.
static SmallVector<mlir::NamedAttribute> subgroupAttributes(Operation *op) {
  SmallVector<mlir::NamedAttribute> kept;
  for (mlir::NamedAttribute attribute : op->getAttrDictionary())
    if (auto layout = dyn_cast<Layout>(attribute.getValue()); !layout)
      kept.push_back(attribute);
    else if (Attribute rest = layout.dropSubgroups())
      kept.emplace_back(attribute.getName(), rest);
  return kept;
}

Operation *Distributor::copy(ValueRange operands, ArrayRef<int64_t> shape) {
  OperationState state(op->getLoc(), op->getName(), operands, {},
                       subgroupAttributes(op));
  for (Type type : op->getResultTypes())
    state.addTypes(tileType(type, shape));
  return builder.create(state);
}

void Distributor::define(Value result, const Tiling &tiling,
                         function_ref<Value(const Origin &)> makeTile) {
  bind(result, {tiling, llvm::map_to_vector<1>(tiling.origins, makeTile)});
}

Tiling Distributor::tiling(Layout layout, ArrayRef<int64_t> shape) const {
  if (!hasSubgroups(layout))
    return Tiling::whole(shape, op->getContext());
  if (std::optional<std::string> misfit = findMisfit(layout, shape))
    refuse(*misfit);
  RangeAttr range = enclosingRange(op);
  if (range && (ids.empty() || ids.front() != range.getStart().getInt()))
    refuse("has a layout, but is not run by the subgroups of its range");
  if (std::ssize(ids) % layout.getNumSubgroups() != 0)
    refuse(text("has a layout for {0} subgroups, and {1} run it",
                layout.getNumSubgroups(), ids.size()));
  Ints counts = layout.project(layout.getRoot().getSgLayout()),
       tile = layout.project(layout.getRoot().getSgData());
  if (!tile.empty() && volume(shape) / volume(tile) / volume(counts) > maxTiles)
    refuse(text("gives a subgroup more than {0} tiles", maxTiles));
  return Tiling::of(layout, shape, range);
}

//===----------------------------------------------------------------------===//
// Offsets
//===----------------------------------------------------------------------===//

Value Distributor::subgroupId() {
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(&body.front());
  if (!id)
    id = builder
             .OpBuilder::create(function.getLoc(),
                                builder.getStringAttr("gpu.subgroup_id"), {},
                                builder.getIndexType())
             ->getResult(0);
  return id;
}

OpFoldResult Distributor::index(AffineExpr expr, OpFoldResult added) {
  if (added && expr == 0)
    return added;
  SmallVector<Value, 2> operands;
  if (expr.isFunctionOfDim(0))
    operands.push_back(subgroupId());
  if (auto value = dyn_cast_if_present<Value>(added)) {
    expr = expr + builder.getAffineDimExpr(operands.size());
    operands.push_back(value);
  } else if (added) {
    expr = expr + *mlir::getConstantIntValue(added);
  }
  if (operands.empty())
    return builder.getIndexAttr(evaluate(expr, 0));
  return affine::AffineApplyOp::create(
             builder, AffineMap::get(operands.size(), 0, expr), operands)
      .getResult();
}

Value Distributor::indexValue(AffineExpr expr) {
  return mlir::getValueOrCreateConstantIndexOp(builder, builder.getLoc(),
                                               index(expr));
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

static bool isBlockDescriptor(Value value) {
  auto type = dyn_cast<TensorDescType>(value.getType());
  return type && !type.isScattered();
}

SmallVector<Value> Distributor::flatten(ValueRange operands,
                                        ArrayRef<Tiling> tilings) {
  SmallVector<Value> tiles;
  for (auto [operand, wanted] : llvm::zip_equal(operands, tilings))
    if (held(operand).tiling == wanted)
      tiles.append(held(operand).tiles);
    else if (isa<TensorDescType>(operand.getType()))
      refuse("passes on descriptors that different subgroups have made");
    else
      for (const Origin &origin : wanted.origins)
        tiles.push_back(fetch(operand, origin, wanted.tileShape));
  return tiles;
}

void Distributor::unflatten(ValueRange olds, ArrayRef<Tiling> tilings,
                            ValueRange tiles) {
  for (auto [old, tiling] : llvm::zip_equal(olds, tilings)) {
    size_t count = isBlockDescriptor(old) ? 1 : tiling.origins.size();
    bind(old, {tiling, tiles.take_front(count)});
    tiles = tiles.drop_front(count);
  }
}

static SmallVector<Type> tileTypes(ValueRange olds, ArrayRef<Tiling> tilings) {
  SmallVector<Type> types;
  for (auto [old, tiling] : llvm::zip_equal(olds, tilings))
    types.append(isBlockDescriptor(old) ? 1 : tiling.origins.size(),
                 tileType(old.getType(), tiling.tileShape));
  return types;
}

/// The terminator passes its operands on as `passed` says. If that is empty,
/// they stay as they are held, and it is filled in.
void Distributor::rewriteRegion(Region &old, Region &region,
                                ArrayRef<Tiling> arguments,
                                SmallVector<Tiling> &passed) {
  if (old.empty())
    return;
  if (!old.hasOneBlock())
    refuse("has several blocks; branches are not distributed");
  OpBuilder::InsertionGuard guard(builder);
  llvm::SaveAndRestore restore(op);
  SmallVector<Type> types = tileTypes(old.getArguments(), arguments);
  builder.createBlock(&region, {}, types,
                      SmallVector<Location>(types.size(), op->getLoc()));
  unflatten(old.getArguments(), arguments, region.getArguments());
  for (Operation &inner : old.front().without_terminator())
    rewrite(&inner);
  op = old.front().getTerminator();
  if (passed.empty())
    for (Value operand : op->getOperands())
      passed.push_back(held(operand).tiling);
  copy(flatten(op->getOperands(), passed), {});
}

/// A loop carries each value as its result's layout says, or else as it comes.
/// For one that comes whole, a trial of the body of an scf.for decides.
void Distributor::rewriteControlFlow() {
  OperationState state(op->getLoc(), op->getName());
  for (mlir::NamedAttribute attribute : subgroupAttributes(op))
    if (!isa<Layout>(attribute.getValue()))
      state.attributes.push_back(attribute);
  SmallVector<Tiling> operands, results;
  for (Value operand : op->getOperands())
    operands.push_back(held(operand).tiling);
  auto rewriteNext = [&](ArrayRef<Tiling> arguments,
                         SmallVector<Tiling> &passed) {
    Region &old = op->getRegion(state.regions.size());
    rewriteRegion(old, *state.addRegion(), arguments, passed);
  };
  auto isStated = [](Value value) {
    return isa<VectorType>(value.getType()) &&
           hasSubgroups(statedLayout(value));
  };

  if (auto loop = dyn_cast<scf::ForOp>(op)) {
    size_t first = loop.getNumControlOperands();
    auto carried = MutableArrayRef(operands).drop_front(first);
    SmallVector<size_t> open;
    for (auto [number, init] : llvm::enumerate(loop.getInitArgs()))
      if (isStated(op->getResult(number)))
        carried[number] = statedTiling(op->getResult(number));
      else if (isa<VectorType>(init.getType()) && isWhole(init))
        open.push_back(number);
    if (Region trial; !open.empty()) {
      rewriteRegion(loop.getRegion(), trial,
                    ArrayRef(operands).drop_front(first - 1), results);
      for (size_t number : open)
        carried[number] = results[number];
    }
    results.assign(carried);
    state.addOperands(flatten(op->getOperands(), operands));
    rewriteNext(ArrayRef(operands).drop_front(first - 1), results);
  } else if (isa<scf::WhileOp>(op)) {
    state.addOperands(flatten(op->getOperands(), operands));
    rewriteNext(operands, results);
    results.erase(results.begin());
    rewriteNext(results, operands);
  } else {
    state.addOperands(flatten(op->getOperands(), operands));
    if (llvm::all_of(op->getResults(), isStated))
      for (Value result : op->getResults())
        results.push_back(statedTiling(result));
    RangeAttr range = ownRange(op);
    for (Region &side : op->getRegions()) {
      llvm::SaveAndRestore restore(ids);
      llvm::erase_if(ids, [&](int64_t id) {
        return range &&
               (range.getStart().getInt() <= id &&
                id < range.getEnd().getInt()) != (side.getRegionNumber() == 0);
      });
      rewriteNext({}, results);
    }
  }
  state.addTypes(tileTypes(op->getResults(), results));
  unflatten(op->getResults(), results, builder.create(state)->getResults());
}

void Distributor::rewrite(Operation *old) {
  op = old;
  builder.setLoc(op->getLoc());
  if (isa<scf::ForOp, scf::WhileOp, scf::IfOp, scf::IndexSwitchOp,
          scf::ExecuteRegionOp>(op))
    return rewriteControlFlow();
  if (distributeMemoryOp(*this) || distributeVectorOp(*this))
    return;

  // Any other op runs as it is, in every subgroup.
  mlir::IRMapping mapping;
  op->walk([&](Operation *inner) {
    forEachLayout(inner, [&](Layout layout) {
      if (inner != op && layout.hasSubgroups())
        refuse("has layouts in a region that is not distributed");
    });
    for (Value operand : inner->getOperands())
      if (values.contains(operand))
        mapping.map(operand, fetchWhole(operand));
  });
  Operation *kept = builder.clone(*op, mapping);
  kept->setAttrs(subgroupAttributes(op));
  for (auto [result, whole] : llvm::zip(op->getResults(), kept->getResults())) {
    Held all{Tiling::whole(sizesOf(result), op->getContext()), {whole}};
    Tiling wanted = statedTiling(result);
    define(result, wanted, [&](const Origin &origin) {
      return tryFetch(all, origin, wanted.tileShape);
    });
  }
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

Distributor::Distributor(mlir::FunctionOpInterface function)
    : op(function), builder(function.getLoc(), function.getContext()),
      function(function), numSubgroups(countSubgroups(function)),
      idUsers(usersOfSubgroupId(function)) {}

LogicalResult Distributor::run(mlir::FunctionOpInterface function) {
  Distributor distributor(function);
  if (distributor.numSubgroups == 0)
    return success();
  Region &old = function.getFunctionBody();
  auto wholes = [&](ValueRange values) {
    return llvm::map_to_vector(values, [&](Value value) {
      if (isa<TensorDescType>(value.getType()) &&
          hasSubgroups(statedLayout(value)))
        distributor.refuse("has a descriptor with subgroups in its signature");
      return Tiling::whole(sizesOf(value), function.getContext());
    });
  };
  try {
    if (distributor.numSubgroups > maxSubgroups)
      distributor.refuse(text("has more than {0} subgroups", maxSubgroups));
    distributor.ids = llvm::to_vector<6>(llvm::seq(distributor.numSubgroups));
    SmallVector<Tiling> returned = wholes(old.back().back().getOperands());
    distributor.rewriteRegion(old, distributor.body, wholes(old.getArguments()),
                              returned);
  } catch (const Refusal &refusal) {
    return refusal.op->emitOpError(refusal.reason);
  }
  for (auto [argument, kept] :
       llvm::zip(old.getArguments(), distributor.body.getArguments()))
    kept.setLoc(argument.getLoc());
  old.takeBody(distributor.body);
  return success();
}

namespace {
struct DistributePass : NamedPass<DistributePass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DistributePass)
  static constexpr StringRef name = "xegpu-wg-to-sg-distribute";
  static constexpr StringRef summary =
      "Turn the code of a workgroup into that of each of its subgroups";

  void getDependentDialects(mlir::DialectRegistry &registry) const override {
    registry.insert<XeGPUDialect>();
  }
  void runOnOperation() override {
    getOperation()->walk([&](mlir::FunctionOpInterface function) {
      if (failed(Distributor::run(function)))
        signalPassFailure();
    });
  }
};
} // namespace

void registerPasses() { mlir::PassRegistration<DistributePass>(); }

} // namespace lockstep::xegpu
