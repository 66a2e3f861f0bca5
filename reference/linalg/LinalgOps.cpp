#include "dialects/linalg/NamedBody.h"
#include "reference/Meanings.h"
#include "reference/linalg/LoopNest.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace lockstep::linalg {

/// Whether `block` is `body`, with no further op and no flag.
static bool isLiterally(const NamedBody &body, Block &block) {
  auto isPlain = [](Operation &op) {
    auto fastMath = dyn_cast<arith::ArithFastMathInterface>(op);
    auto overflow = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
    return !op.hasAttr("isExact") &&
           !(overflow &&
             (overflow.hasNoSignedWrap() || overflow.hasNoUnsignedWrap())) &&
           !(fastMath && fastMath.getFastMathFlagsAttr() &&
             fastMath.getFastMathFlagsAttr().getValue() !=
                 arith::FastMathFlags::none);
  };
  return llvm::hasNItems(block, body.steps.size() + 1) &&
         body.isYieldedBy(block, block.getArguments()) &&
         llvm::all_of(block, isPlain);
}

/// The body that the op's name stands for, if it is not the op's own to give.
static std::optional<NamedBody> bodyByName(StructuredOp op) {
  if (auto named = dyn_cast<NamedOp>(*op))
    return cantFail(NamedBody::get(named));
  if (isa<TransposeOp, BroadcastOp>(*op))
    return NamedBody{elementTypes(op->getOperandTypes())};
  return std::nullopt;
}

/// Whether the body would do anything else if `value` were another.
static bool hasLiveUse(Value value, DenseSet<Operation *> &seen) {
  return llvm::any_of(value.getUsers(), [&](Operation *user) {
    return seen.insert(user).second &&
           (!mlir::wouldOpBeTriviallyDead(user) ||
            llvm::any_of(user->getResults(), [&](Value result) {
              return hasLiveUse(result, seen);
            }));
  });
}

LoopNest::LoopNest(StructuredOp op, Program &program)
    : maps(op.getMaps()), iterators(op.getIterators()),
      numInputs(op.getNumDpsInputs()),
      hasReduction(llvm::is_contained(iterators, Iterator::reduction)),
      hasLinearMaps(llvm::all_of(maps, [](AffineMap map) {
        return llvm::all_of(map.getResults(), isLinear);
      })) {
  Block *body = &op.getBody();
  if (auto named = bodyByName(op); named && !isLiterally(*named, *body)) {
    tableBody = std::make_unique<TableBody>();
    named->build(tableBody->region, op.getLoc());
    tableBody->routine.emplace(tableBody->region, program);
  }
  for (mlir::BlockArgument argument : body->getArguments()) {
    bool isReadByName =
        tableBody &&
        !tableBody->region.getArgument(argument.getArgNumber()).use_empty();
    DenseSet<Operation *> seen;
    isRead.push_back(isReadByName || !argument.use_empty());
    matters.push_back(isReadByName || argument.getArgNumber() < numInputs ||
                      hasLiveUse(argument, seen));
  }
}

static Action prepareStructured(Operation *op, Program &program) {
  auto nest = std::make_shared<LoopNest>(cast<StructuredOp>(op), program);
  return {[nest](Step &step) { nest->run(step); }};
}

} // namespace lockstep::linalg

void lockstep::defineLinalg(Meanings &meanings) {
  using namespace linalg;
  for (StringRef name : {"linalg.generic", "linalg.map", "linalg.reduce",
                         "linalg.transpose", "linalg.broadcast"})
    meanings.definePrepared(name, prepareStructured);
  for (const NamedOpRow &row : namedOps())
    meanings.definePrepared(row.name, prepareStructured);
  meanings.define(
      +[](IndexOp op, Step &step) { step.yield(step.point()[op.getDim()]); },
      Meanings::Total);
}
