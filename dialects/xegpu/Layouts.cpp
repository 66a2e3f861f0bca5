#include "dialects/xegpu/Layouts.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

namespace lockstep::xegpu {

using Complain = function_ref<mlir::InFlightDiagnostic()>;
using Field = mlir::DenseI32ArrayAttr;

//===----------------------------------------------------------------------===//
// The attributes
//===----------------------------------------------------------------------===//

LayoutAttr Layout::getRoot() const {
  auto slice = dyn_cast<SliceAttr>(*this);
  return slice ? slice.getParent().getRoot() : cast<LayoutAttr>(*this);
}

bool Layout::hasSubgroups() const {
  return static_cast<bool>(getRoot().getSgLayout());
}

int64_t Layout::getNumSubgroups() const {
  return hasSubgroups() ? volume(Ints(getRoot().getSgLayout().asArrayRef()))
                        : 1;
}

Ints Layout::project(Field field) const {
  return field ? Ints(llvm::map_range(getRootDims(),
                                      [&](int64_t d) { return field[d]; }))
               : Ints();
}

LogicalResult LayoutAttr::verify(Complain complain, Field sgLayout,
                                 Field sgData, Field instData, Field laneLayout,
                                 Field laneData, Field order) {
  Field first = sgLayout ? sgLayout : instData ? instData : laneLayout;
  if (!first)
    return complain() << "a layout needs sg_layout, inst_data or lane_layout";
  if ((sgData && !sgLayout) || (laneData && !laneLayout))
    return complain() << "sg_data needs sg_layout, and lane_data lane_layout";
  if (order && !sgLayout && !laneLayout)
    return complain() << "order needs sg_layout or lane_layout";
  for (Field field : {sgData, instData, laneLayout, laneData, order})
    if (field && field.size() != first.size())
      return complain() << "the fields of a layout must have one rank";
  return success();
}

Ints LayoutAttr::getRootDims() const {
  Field first = getSgLayout()   ? getSgLayout()
                : getInstData() ? getInstData()
                                : getLaneLayout();
  return llvm::to_vector<6>(llvm::seq(first.size()));
}

Attribute LayoutAttr::dropSubgroups() const {
  if (!getInstData() && !getLaneLayout())
    return {};
  return get(getContext(), {}, {}, getInstData(), getLaneLayout(),
             getLaneData(), getLaneLayout() ? getOrder() : Field());
}

LogicalResult SliceAttr::verify(Complain complain, Layout parent,
                                mlir::DenseI64ArrayAttr dims) {
  for (int64_t d : dims.asArrayRef())
    if (d < 0 || d >= std::ssize(parent.getRootDims()) ||
        llvm::count(dims.asArrayRef(), d) > 1)
      return complain() << "a slice cannot hide dimension " << d;
  return success();
}

Ints SliceAttr::getRootDims() const {
  Ints kept;
  for (auto [d, rootDim] : llvm::enumerate(getParent().getRootDims()))
    if (!llvm::is_contained(getDims().asArrayRef(), static_cast<int64_t>(d)))
      kept.push_back(rootDim);
  return kept;
}

Attribute SliceAttr::dropSubgroups() const {
  Attribute parent = getParent().dropSubgroups();
  return parent ? get(getContext(), cast<Layout>(parent), getDims()) : nullptr;
}

LogicalResult RangeAttr::verify(Complain complain, mlir::IntegerAttr start,
                                mlir::IntegerAttr end) {
  if (start.getValue().getSExtValue() >= end.getValue().getSExtValue())
    return complain() << "a range must end after it starts";
  return success();
}

//===----------------------------------------------------------------------===//
// Finding them
//===----------------------------------------------------------------------===//

Layout accessLayout(Operation *op) {
  for (Type type : op->getOperandTypes())
    if (auto descriptor = dyn_cast<TensorDescType>(type))
      return dyn_cast_if_present<Layout>(descriptor.getLayout());
  return op->getAttrOfType<Layout>("layout");
}

Layout statedLayout(Value value) {
  if (auto descriptor = dyn_cast<TensorDescType>(value.getType()))
    return dyn_cast_if_present<Layout>(descriptor.getLayout());
  auto result = dyn_cast<mlir::OpResult>(value);
  if (!result || !isa<VectorType>(value.getType()))
    return {};
  return llvm::TypeSwitch<Operation *, Layout>(result.getOwner())
      .Case([](LoadBlockOp op) {
        return rearranges(op) ? Layout() : accessLayout(op);
      })
      .Case<GatherOp, LoadMatrixOp, AtomicOp>(accessLayout)
      .Case([](DpasOp op) { return op.getLayoutCdAttr(); })
      .Case([](ConvertLayoutOp op) { return op.getTargetLayout(); })
      .Default([&](Operation *op) {
        return op->getAttrOfType<Layout>(
            "layout_result_" + std::to_string(result.getResultNumber()));
      });
}

void forEachLayout(Operation *op, function_ref<void(Layout)> visit) {
  for (mlir::NamedAttribute attribute :
       isa_and_present<XeGPUDialect>(op->getDialect())
           ? op->getAttrDictionary().getValue()
           : op->getRawDictionaryAttrs().getValue())
    if (auto layout = dyn_cast<Layout>(attribute.getValue()))
      visit(layout);
  for (Type type : op->getResultTypes())
    if (auto descriptor = dyn_cast<TensorDescType>(type);
        descriptor && descriptor.getLayout())
      visit(descriptor.getLayout());
}

RangeAttr ownRange(Operation *op) {
  return dyn_cast_if_present<RangeAttr>(op->getDiscardableAttr("sg_id_range"));
}

RangeAttr enclosingRange(Operation *op) {
  while ((op = op->getParentOp()))
    if (RangeAttr range = ownRange(op))
      return range;
  return {};
}

int64_t countSubgroups(Operation *kernel) {
  int64_t count = 0;
  kernel->walk([&](Operation *op) {
    forEachLayout(op, [&](Layout layout) {
      if (layout.hasSubgroups())
        count = std::max({count, layout.getNumSubgroups(), int64_t{1}});
    });
  });
  if (count > 0)
    kernel->walk([&](Operation *op) {
      if (RangeAttr range = ownRange(op))
        count = std::max(count, range.getEnd().getInt());
    });
  return count;
}

DenseSet<Operation *> usersOfSubgroupId(Operation *function) {
  DenseSet<Operation *> users;
  SmallVector<Operation *> open;
  function->walk([&](Operation *op) {
    if (op->getName().getStringRef() == "gpu.subgroup_id")
      llvm::append_range(open, op->getUsers());
  });
  while (!open.empty())
    if (Operation *op = open.pop_back_val(); users.insert(op).second) {
      llvm::append_range(open, op->getUsers());
      if (op->hasTrait<mlir::OpTrait::IsTerminator>())
        open.push_back(op->getParentOp());
      for (Region &region : op->getRegions())
        for (Value argument : region.getArguments())
          llvm::append_range(open, argument.getUsers());
    }
  return users;
}

//===----------------------------------------------------------------------===//
// Checking them
//===----------------------------------------------------------------------===//

std::optional<std::string> findMisfit(Layout layout, ArrayRef<int64_t> shape) {
  LayoutAttr root = layout.getRoot();
  if (size_t rank = layout.getRootDims().size(); rank != shape.size())
    return text("has a layout of rank {0} for a value of rank {1}", rank,
                shape.size());
  for (Field field : {root.getSgLayout(), root.getSgData(), root.getInstData(),
                      root.getLaneLayout(), root.getLaneData()})
    if (field && llvm::any_of(field.asArrayRef(), [](int n) { return n < 1; }))
      return "has a layout with an entry that is not positive";
  if (root.getOrder() &&
      !mlir::isPermutationVector(Ints(root.getOrder().asArrayRef())))
    return "has a layout whose order is not a permutation";

  Ints counts = layout.project(root.getSgLayout()),
       tiles = layout.project(root.getSgData()),
       blocks = layout.project(root.getInstData());
  for (auto [d, size] : llvm::enumerate(shape)) {
    auto misfit = [&](StringRef rule, int64_t part, int64_t whole) {
      return text("has a layout that does not fit: in dimension {0}, {1} ({2} "
                  "and {3})",
                  d, rule, part, whole);
    };
    if (size == 1)
      continue;
    int64_t count = counts.empty() ? 1 : counts[d];
    if (tiles.empty() && size % count != 0)
      return misfit("sg_layout must divide the size", count, size);
    int64_t tile = tiles.empty() ? size / count : tiles[d];
    if (size % tile != 0)
      return misfit("sg_data must divide the size", tile, size);
    if (size % (count * tile) != 0 && count * tile % size != 0)
      return misfit("one of sg_layout * sg_data and the size must divide the "
                    "other",
                    count * tile, size);
    if (!blocks.empty() && tile % blocks[d] != 0)
      return misfit("inst_data must divide a subgroup's tile", blocks[d], tile);
  }
  return std::nullopt;
}

} // namespace lockstep::xegpu
