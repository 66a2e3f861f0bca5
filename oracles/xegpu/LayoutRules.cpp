// The rules on layouts that no verifier checks. A pass is not to blame for what
// it makes of a kernel that breaks one.

#include "oracles/xegpu/Kernel.h"
#include "reference/xegpu/Ownership.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace lockstep::xegpu {

namespace vector = mlir::vector;
using Position = ArrayRef<int64_t>;

namespace {
/// Who holds a vector. Nothing where no layout says.
using Spread = std::optional<Ownership>;

class LayoutChecker {
public:
  LayoutChecker(int64_t numSubgroups, Role role)
      : numSubgroups(numSubgroups), role(role) {}

  void check(Operation *op);

private:
  [[noreturn]] void fail(const std::string &rule) const {
    throw Halt(Halt::Cause::BrokenRule, rule, op);
  }

  void checkCount(Layout layout);
  Spread spread(Layout layout, Position shape);
  void expect(Value operand, const Spread &wanted);
  void carry(ValueRange from, ValueRange to);
  void checkOperands();
  void checkLocality();
  void needs(Value operand, function_ref<Ints(Position)> positionOf);

  const int64_t numSubgroups;
  const Role role;
  Operation *op = nullptr;
  /// The count of the first layout outside any range.
  int64_t firstCount = 0;
  DenseMap<Value, Spread> spreads;
};
} // namespace

void LayoutChecker::checkCount(Layout layout) {
  int64_t count = layout.getNumSubgroups();
  if (RangeAttr range = enclosingRange(op)) {
    Region *side = op->getParentRegion();
    while (!ownRange(side->getParentOp()))
      side = side->getParentRegion();
    if (side->getRegionNumber() > 0)
      fail("has a layout in the else of a range, with no range of its own");
    int64_t start = range.getStart().getInt(), end = range.getEnd().getInt();
    if (start < 0 || end - start != count)
      fail(text("has a layout for {0} subgroups in the range [{1}, {2})", count,
                start, end));
  } else if (int64_t other = std::exchange(firstCount, count);
             other != 0 && other != count) {
    fail(text("has a layout for {0} subgroups, and an earlier one is for {1}",
              count, other));
  }
}

Spread LayoutChecker::spread(Layout layout, Position shape) {
  if (!layout)
    return std::nullopt;
  if (std::optional<std::string> misfit = findMisfit(layout, shape))
    fail(*misfit);
  if (!layout.hasSubgroups())
    return std::nullopt;
  checkCount(layout);
  return Ownership(layout, shape,
                   subgroupsOf(enclosingRange(op), numSubgroups));
}

/// `wanted` may have one more dimension than `operand`, for chunks.
void LayoutChecker::expect(Value operand, const Spread &wanted) {
  const Spread &held = operand ? spreads.lookup(operand) : std::nullopt;
  if (!held || !wanted)
    return;
  Position shape = sizesOf(operand);
  if (held->tileShape != Position(wanted->tileShape).take_front(shape.size()))
    fail(text("wants tiles of {0} from a producer that makes tiles of {1}",
              joinInts(wanted->tileShape, "x"),
              joinInts(held->tileShape, "x")));
  Ints counts;
  for (auto [size, tile] : llvm::zip(shape, held->tileShape))
    counts.push_back(size / tile);
  forEachPosition(counts, [&](Position tile) {
    Ints origin(wanted->tileShape.size());
    for (auto [d, index] : llvm::enumerate(tile))
      origin[d] = index * held->tileShape[d];
    if (held->ownersOf(origin) != wanted->ownersOf(origin))
      fail(text(
          "disagrees with its producer: it wants the tile at [{0}] in {1}, "
          "but that is in {2}",
          joinInts(origin), nameOf(wanted->ownersOf(origin)),
          nameOf(held->ownersOf(origin))));
  });
}

/// Values that are passed on as others are spread alike.
void LayoutChecker::carry(ValueRange from, ValueRange to) {
  for (auto [given, taken] : llvm::zip(from, to))
    if (Spread wanted = spreads.lookup(taken))
      expect(given, wanted);
    else if (Spread held = spreads.lookup(given))
      spreads[taken] = held;
}

void LayoutChecker::checkOperands() {
  auto accessed = [&](Value value) {
    return spread(accessLayout(op), sizesOf(value));
  };
  auto result = [&] { return spreads.lookup(op->getResult(0)); };
  llvm::TypeSwitch<Operation *>(op)
      .Case<StoreBlockOp, StoreMatrixOp>([&](auto store) {
        if (isa<VectorType>(store.getValue().getType()))
          expect(store.getValue(), accessed(store.getValue()));
      })
      .Case<GatherOp, ScatterOp, AtomicOp>([&](auto access) {
        Spread wanted = accessed(access.getValue());
        for (Value operand : op->getOperands())
          expect(operand, wanted);
      })
      .Case<CreateScatterOp, MoveScatterOp>(
          [&](auto create) { expect(create.getOffsets(), result()); })
      .Case([&](DpasOp dpas) {
        expect(dpas.getLhs(),
               spread(dpas.getLayoutAAttr(), sizesOf(dpas.getLhs())));
        if (sizesOf(dpas.getRhs()).size() == 2)
          expect(dpas.getRhs(),
                 spread(dpas.getLayoutBAttr(), sizesOf(dpas.getRhs())));
        expect(dpas.getAcc(), result());
      })
      .Case([&](ConvertLayoutOp convert) {
        expect(convert.getSource(),
               spread(convert.getInputLayout(), sizesOf(convert)));
      })
      .Case([&](vector::MultiDimReductionOp reduction) {
        expect(reduction.getAcc(), result());
      })
      .Case([&](scf::ForOp loop) {
        carry(loop.getInitArgs(), loop.getResults());
        carry(loop.getResults(), loop.getRegionIterArgs());
      })
      .Case([&](scf::WhileOp loop) {
        carry(loop.getInits(), loop.getBeforeArguments());
      })
      .Case([&](scf::ConditionOp condition) {
        carry(condition.getArgs(), condition.getParentOp().getResults());
        carry(condition.getArgs(), condition.getParentOp().getAfterArguments());
      })
      .Case([&](scf::YieldOp yield) {
        auto loop = dyn_cast<scf::WhileOp>(op->getParentOp());
        carry(yield.getResults(), loop ? ValueRange(loop.getBeforeArguments())
                                       : op->getParentOp()->getResults());
      })
      .Default([&](Operation *) {
        if (op->hasTrait<mlir::OpTrait::Elementwise>())
          for (Value operand : op->getOperands())
            for (Value value : op->getResults())
              carry(operand, value);
      });
}

/// Whoever holds an element of the result has to hold the one of `operand` that
/// `positionOf` gives for it.
void LayoutChecker::needs(Value operand,
                          function_ref<Ints(Position)> positionOf) {
  Spread held = spreads.lookup(operand),
         made = spreads.lookup(op->getResult(0));
  if (!held || !made)
    return;
  forEachPosition(sizesOf(op->getResult(0)), [&](Position position) {
    Ints from = positionOf(position);
    if (Subgroups lacking = made->ownersOf(position) & ~held->ownersOf(from))
      fail(text("needs data from other subgroups: element [{0}] of an operand "
                "is not in {1}",
                joinInts(from), nameOf(lacking)));
  });
}

void LayoutChecker::checkLocality() {
  Value first = op->getNumOperands() > 0 ? op->getOperand(0) : nullptr;
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](vector::BroadcastOp) {
        needs(first, [&](Position position) {
          Ints from(position.take_back(sizesOf(first).size()));
          for (auto [index, size] : llvm::zip(from, sizesOf(first)))
            index %= size;
          return from;
        });
      })
      .Case([&](vector::TransposeOp transpose) {
        needs(first, [&](Position position) {
          Ints from(position.size());
          for (auto [index, d] :
               llvm::zip(position, transpose.getPermutation()))
            from[d] = index;
          return from;
        });
      })
      .Case([&](vector::ShapeCastOp cast) {
        needs(first, [&](Position position) {
          return delinearize(linearize(position, sizesOf(cast)),
                             sizesOf(first));
        });
      })
      .Case([&](DpasOp dpas) {
        Spread held = spreads.lookup(first);
        for (int64_t k = 0; held && k < sizesOf(first)[1];
             k += held->tileShape[1]) {
          needs(first, [&](Position at) { return Ints{at[0], k}; });
          if (sizesOf(dpas.getRhs()).size() == 2)
            needs(dpas.getRhs(), [&](Position at) { return Ints{k, at[1]}; });
        }
      })
      .Case([&](vector::MultiDimReductionOp reduction) {
        // Subgroups may share a reduction, if they agree on its result.
        Spread held = spreads.lookup(first), made = spreads.lookup(reduction);
        if (!held || !made)
          return;
        SmallVector<bool> isReduced = reduction.getReductionMask();
        forEachPosition(sizesOf(first), [&](Position position) {
          Ints kept;
          for (auto [index, reduced] : llvm::zip(position, isReduced))
            if (!reduced)
              kept.push_back(index);
          if (held->ownersOf(position) & ~made->ownersOf(kept))
            fail("has a result that is not spread as its operand is");
        });
      })
      .Case<GatherOp, ScatterOp>([&](auto access) {
        Position shape = sizesOf(access.getValue());
        if (Spread moved = spread(accessLayout(op), shape);
            moved && chunkSizeOf(access) > 1 &&
            moved->tileShape.back() != shape.back())
          fail("has a layout that cuts its chunks");
      });
}

void LayoutChecker::check(Operation *next) {
  op = next;
  for (Value result : op->getResults())
    if (Spread stated = spread(statedLayout(result), sizesOf(result)))
      spreads[result] = stated;
  checkOperands();
  if (role == Role::Suspect)
    checkLocality();
}

void checkLayouts(Operation *kernel, Role role) {
  // Passes leave stale layouts behind, which do no harm.
  if (role == Role::Output ||
      (!usersOfSubgroupId(kernel).empty() && !isForWorkgroup(kernel)))
    return;
  int64_t count = countSubgroups(kernel);
  if (count > maxSubgroups)
    return;
  LayoutChecker checker(count, role);
  kernel->walk<mlir::WalkOrder::PreOrder>(
      [&](Operation *op) { checker.check(op); });
}

} // namespace lockstep::xegpu
