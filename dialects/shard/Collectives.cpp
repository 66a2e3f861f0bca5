#include "dialects/shard/Collectives.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace lockstep::shard {

/// The first of these attributes that the op has.
template <typename Attr>
static Attr firstOf(Operation *op, std::initializer_list<StringRef> names) {
  for (StringRef name : names)
    if (auto attribute = dyn_cast_if_present<Attr>(
            op->getInherentAttr(name).value_or(nullptr)))
      return attribute;
  return nullptr;
}

static mlir::DenseI64ArrayAttr peerOf(Operation *op) {
  return firstOf<mlir::DenseI64ArrayAttr>(op,
                                          {"root", "source", "destination"});
}

CollectiveTraits CollectiveTraits::of(Collective op) {
  CollectiveTraits traits;
  if (auto axis = firstOf<mlir::IntegerAttr>(
          op, {"slice_axis", "split_axis", "scatter_axis"}))
    traits.cut = axis.getInt();
  if (auto axis =
          firstOf<mlir::IntegerAttr>(op, {"gather_axis", "concat_axis"}))
    traits.joined = axis.getInt();
  if (auto kind = firstOf<ReductionAttr>(op, {"reduction"}))
    traits.reduction = kind.getValue();
  if (auto peer = peerOf(op))
    traits.peer = mlir::getMixedValues(peer, op->getOperands().drop_front(),
                                       op.getContext());
  return traits;
}

FailureOr<Ints> inferShape(ArrayRef<int64_t> input,
                           const CollectiveTraits &traits, int64_t groupSize) {
  Ints shape(input);
  for (auto [dimension, isCut] :
       {std::pair(traits.cut, true), {traits.joined, false}}) {
    if (!dimension)
      continue;
    int64_t &size = shape[*dimension];
    if (ShapedType::isDynamic(size) || ShapedType::isDynamic(groupSize))
      size = ShapedType::kDynamic;
    else if (isCut && size % groupSize != 0)
      return failure();
    else
      size = isCut ? size / groupSize : size * groupSize;
  }
  return shape;
}

Value createCollective(OpBuilder &builder, Location loc, StringRef name,
                       Value input, GridOp grid, AxesRef axes,
                       ArrayRef<mlir::NamedAttribute> attributes) {
  OperationState state(loc, name, input, input.getType(), attributes);
  state.addAttribute("grid", mlir::FlatSymbolRefAttr::get(grid));
  state.addAttribute("grid_axes", builder.getDenseI16ArrayAttr(axes));
  auto op = cast<Collective>(builder.create(state));
  auto type = cast<ShapedType>(input.getType());
  op->getResult(0).setType(type.clone(*inferShape(
      type.getShape(), CollectiveTraits::of(op), groupSize(grid, axes))));
  return op->getResult(0);
}

static LogicalResult verifyPeer(Collective op) {
  auto peer = peerOf(op);
  ArrayRef<int64_t> coordinates =
      peer ? peer.asArrayRef() : ArrayRef<int64_t>();
  if (llvm::count(coordinates, ShapedType::kDynamic) + 1 !=
          op->getNumOperands() ||
      (peer && coordinates.size() != op.getGridAxes().size()))
    return op.emitOpError("expects one coordinate for each of its grid axes");
  for (auto [coordinate, axis] : llvm::zip(coordinates, op.getGridAxes()))
    if (int64_t size = groupSize(gridOf(op), axis);
        ShapedType::isStatic(coordinate) &&
        (coordinate < 0 || (ShapedType::isStatic(size) && coordinate >= size)))
      return op.emitOpError("has coordinate ")
             << coordinate << ", which is not on axis " << axis;
  return success();
}

LogicalResult verifyCollective(Collective op) {
  if (failed(verifyAxes(op, op.getGridAxes())) || failed(verifyPeer(op)))
    return failure();
  auto input = cast<ShapedType>(op->getOperand(0).getType()),
       result = cast<ShapedType>(op->getResult(0).getType());
  CollectiveTraits traits = CollectiveTraits::of(op);
  if (input.getRank() == 0 && isa<SendOp, RecvOp, ShiftOp>(*op))
    return op.emitOpError("expects an input with at least one dimension");
  for (std::optional<int64_t> dimension : {traits.cut, traits.joined})
    if (dimension && (*dimension < 0 || *dimension >= input.getRank()))
      return op.emitOpError("works on dimension ")
             << *dimension << " of a tensor of rank " << input.getRank();
  if (auto shift = dyn_cast<ShiftOp>(*op);
      shift && !llvm::is_contained(op.getGridAxes(),
                                   shift.getShiftAxis().getSExtValue()))
    return op.emitOpError(
        "shifts along an axis that is not among its grid axes");
  if (!traits.reduction && input.getElementType() != result.getElementType())
    return op.emitOpError("cannot change the element type");

  FailureOr<Ints> shape = inferShape(input.getShape(), traits,
                                     groupSize(gridOf(op), op.getGridAxes()));
  if (failed(shape))
    return op.emitOpError("cuts dimension ")
           << *traits.cut << ", which its group's size does not divide";
  // As upstream has it, some ops may forget a size, and two may also assert
  // one.
  bool mayAssert = isa<AllReduceOp, ShiftOp>(*op),
       mayForget = mayAssert || traits.cut || traits.joined;
  if (!llvm::all_of_zip(*shape, result.getShape(),
                        [&](int64_t inferred, int64_t stated) {
                          return inferred == stated ||
                                 (mayForget && ShapedType::isDynamic(stated)) ||
                                 (mayAssert && ShapedType::isDynamic(inferred));
                        }))
    return op.emitOpError("gives ")
           << input.clone(*shape, result.getElementType()) << ", not "
           << result;
  return success();
}

OpFoldResult foldCollective(Collective op) {
  Value input = op->getOperand(0);
  bool isIdentity = op.getGridAxes().empty() &&
                    input.getType() == op->getResult(0).getType() &&
                    isa<RankedTensorType>(input.getType()) &&
                    !isa<SendOp, RecvOp>(*op);
  return isIdentity ? input : OpFoldResult();
}

using Effects = SmallVectorImpl<mlir::MemoryEffects::EffectInstance>;

void AllReduceOp::getEffects(Effects &effects) {
  if (isa<MemRefType>(getInput().getType()))
    effects.emplace_back(mlir::MemoryEffects::Read::get(), &getInputMutable());
  if (isa<MemRefType>(getType()))
    effects.emplace_back(mlir::MemoryEffects::Allocate::get(),
                         getOperation()->getOpResult(0));
}

void UpdateHaloOp::getEffects(Effects &effects) {
  if (!isa<MemRefType>(getType()))
    return;
  effects.emplace_back(mlir::MemoryEffects::Read::get(),
                       &getDestinationMutable());
  effects.emplace_back(mlir::MemoryEffects::Write::get(),
                       &getDestinationMutable());
}

} // namespace lockstep::shard
