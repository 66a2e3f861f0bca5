#include "triage/Edits.h"

#include "mlir/Analysis/SliceAnalysis.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SetVector.h"

namespace lockstep {

static void updateSignature(func::FuncOp function) {
  Block &body = function.front();
  function.setType(
      mlir::FunctionType::get(function.getContext(), body.getArgumentTypes(),
                              body.getTerminator()->getOperandTypes()));
  function.removeArgAttrsAttr();
  function.removeResAttrsAttr();
}

/// The functions whose signature can change with no caller to mind.
static SmallVector<mlir::FunctionOpInterface> findEntries(ModuleOp module) {
  DenseSet<mlir::StringAttr> used;
  SmallVector<mlir::FunctionOpInterface> entries;
  module.walk([&](Operation *op) {
    op->getAttrDictionary().walk([&](mlir::SymbolRefAttr reference) {
      used.insert(reference.getLeafReference());
    });
    if (auto function = dyn_cast<mlir::FunctionOpInterface>(op))
      entries.push_back(function);
  });
  llvm::erase_if(entries, [&](mlir::FunctionOpInterface function) {
    return !function.getFunctionBody().hasOneBlock() ||
           used.contains(function.getNameAttr());
  });
  return entries;
}

void forEachStretch(size_t size, size_t shortest,
                    function_ref<void(size_t, size_t)> visit) {
  for (size_t length = llvm::bit_floor(size); length >= shortest; length /= 2)
    for (size_t first = 0; first < size; first += length)
      visit(first, std::min(length, size - first));
}

/// Erases ops of one block. What they gave becomes arguments of the block.
static void listErasures(ArrayRef<Operation *> ops, size_t shortest,
                         std::vector<Edit> &edits) {
  auto all = std::make_shared<std::vector<Operation *>>(ops.vec());
  forEachStretch(ops.size(), shortest, [&](size_t first, size_t length) {
    edits.emplace_back([=] {
      for (Operation *op : llvm::reverse(ArrayRef(*all).slice(first, length))) {
        for (Value result : op->getResults())
          result.replaceAllUsesWith(
              op->getBlock()->addArgument(result.getType(), op->getLoc()));
        op->erase();
      }
    });
  });
}

/// Has the function return what `op` takes in the place of all that follows
/// from it.
static void returnOperands(Operation *op) {
  Operation *exit = op->getBlock()->getTerminator();
  llvm::SetVector<Value> returned(llvm::from_range, exit->getOperands());
  llvm::SetVector<Operation *> dependents;
  mlir::getForwardSlice(op, &dependents);
  dependents.insert(op);
  returned.remove_if(
      [&](Value value) { return dependents.contains(value.getDefiningOp()); });
  returned.insert_range(op->getOperands());
  exit->setOperands(returned.getArrayRef());
}

/// Ends the function early, or starts it late.
static void listCuts(func::FuncOp function, std::vector<Edit> &edits) {
  constexpr size_t shortestStretch = 8;
  Block &body = function.front();
  Operation *exit = body.getTerminator();
  auto ops =
      llvm::to_vector(llvm::make_pointer_range(body.without_terminator()));
  listErasures(ops, shortestStretch, edits);
  for (Operation *op : ops)
    for (Value result : op->getResults())
      if (op->getNumOperands() > 0 &&
          !llvm::equal(exit->getOperands(), ArrayRef(result)))
        edits.emplace_back([=] { exit->setOperands(result); });
  for (Operation *op : ops)
    if (op->getNumOperands() > 1 && !op->use_empty())
      edits.emplace_back([=] { returnOperands(op); });
  if (exit->getNumOperands() > 0)
    edits.emplace_back([=] { exit->setOperands({}); });
  for (Operation *op : llvm::reverse(ops))
    listErasures(op, 1, edits);
}

/// Gives a use of a tensor or buffer that has several an argument of its own.
static void listUnsharings(func::FuncOp function, std::vector<Edit> &edits) {
  Block &body = function.front();
  for (Operation &op : body.without_terminator())
    for (OpOperand &use : op.getOpOperands())
      if (isa<ShapedType>(use.get().getType()) && !use.get().hasOneUse())
        edits.emplace_back([&] {
          use.set(body.addArgument(use.get().getType(), op.getLoc()));
        });
}

/// Whether `op` may have a say in how often a loop runs. An endless loop takes
/// long to give up on, so such an op goes only when its loop does.
static bool steersLoop(Operation *op) {
  auto isWhile = [](Operation *other) { return isa<scf::WhileOp>(other); };
  return op->getNumResults() == 1 &&
         op->getResult(0).getType().isIntOrIndex() &&
         (isWhile(op->getParentOp()) ||
          llvm::any_of(op->getUsers(), [&](Operation *user) {
            return isa<mlir::LoopLikeOpInterface>(user) ||
                   isWhile(user->getParentOp());
          }));
}

/// Replaces the op with a value that it was computed from or near.
static void listBypasses(Operation *op, std::vector<Edit> &edits) {
  if (op->getNumResults() == 0 && !op->hasTrait<mlir::OpTrait::IsTerminator>())
    edits.emplace_back([=] { op->erase(); });
  if (op->getNumResults() != 1)
    return;
  llvm::SmallSetVector<Value, 8> nearby(llvm::from_range, op->getOperands());
  for (Value operand : op->getOperands())
    if (Operation *maker = operand.getDefiningOp();
        maker && maker->getNumOperands() == 1)
      nearby.insert(maker->getOperand(0));
  if (!isa<func::FuncOp>(op->getParentOp()))
    nearby.insert_range(op->getBlock()->getArguments());
  for (Value value : nearby)
    if (value.getType() == op->getResult(0).getType())
      edits.emplace_back([=] {
        op->replaceAllUsesWith(ValueRange(value));
        op->erase();
      });
}

/// Replaces `op` with one run of `body` on `arguments`, if the types allow.
static void listInlining(Operation *op, Region &body, ValueRange arguments,
                         std::vector<Edit> &edits) {
  if (body.hasOneBlock() && body.front().mightHaveTerminator() &&
      llvm::equal(body.getArgumentTypes(), arguments.getTypes()) &&
      llvm::equal(body.front().back().getOperandTypes(), op->getResultTypes()))
    edits.emplace_back([op, arguments, &block = body.front()] {
      mlir::IRRewriter rewriter(op->getContext());
      Operation *exit = block.getTerminator();
      rewriter.inlineBlockBefore(&block, op, arguments);
      rewriter.replaceOp(op, exit->getOperands());
      rewriter.eraseOp(exit);
    });
}

/// Replaces a branch with one of its arms, and a loop with its first turn.
static void listInlinings(Operation *op, std::vector<Edit> &edits) {
  for (Region &region : op->getRegions())
    listInlining(op, region,
                 isa<scf::WhileOp>(op) ? ValueRange(op->getOperands())
                                       : ValueRange(),
                 edits);
}

static void listAttributeRemovals(Operation *op, std::vector<Edit> &edits) {
  for (Attribute none : std::array<Attribute, 2>{
           arith::FastMathFlagsAttr::get(op->getContext(), {}),
           arith::IntegerOverflowFlagsAttr::get(op->getContext(), {})})
    for (mlir::NamedAttribute flags : op->getAttrDictionary())
      if (flags.getValue().getTypeID() == none.getTypeID() &&
          flags.getValue() != none)
        edits.emplace_back([=] { op->setAttr(flags.getName(), none); });
  // A dialect's attribute, such as a layout, may be one that passes count on.
  for (mlir::NamedAttribute extra : op->getDiscardableAttrs())
    if (!isa<mlir::SymbolOpInterface>(op) && !extra.getNameDialect() &&
        extra.getValue().getDialect().getNamespace() == "builtin")
      edits.emplace_back([=] { op->removeDiscardableAttr(extra.getName()); });
}

/// Turns a constant into 0 or 1, a conversion of what an op gives into 1, and
/// other arithmetic into an addition.
static void listPlainerArithmetic(Operation *op, std::vector<Edit> &edits) {
  if (op->getName().getDialectNamespace() != "arith" ||
      op->getNumResults() != 1)
    return;
  OpBuilder builder(op);
  Type type = op->getResult(0).getType(),
       element = mlir::getElementTypeOrSelf(type);
  if (!element.isIntOrIndexOrFloat())
    return;
  if (auto constant = dyn_cast<arith::ConstantOp>(op)) {
    std::array plain{builder.getZeroAttr(type), builder.getOneAttr(type)};
    for (mlir::TypedAttr value : plain)
      if (value && !llvm::is_contained(plain, constant.getValue()))
        edits.emplace_back([=]() mutable { constant.setValueAttr(value); });
  } else if (type == element && op->getNumOperands() == 1 &&
             op->getOperand(0).getDefiningOp()) {
    edits.emplace_back([=]() mutable {
      op->replaceAllUsesWith(arith::ConstantOp::create(
          builder, op->getLoc(), builder.getOneAttr(type)));
      op->erase();
    });
  } else if (llvm::equal(op->getOperandTypes(), std::array{type, type}) &&
             !isa<arith::AddIOp, arith::AddFOp>(op)) {
    edits.emplace_back([=]() mutable {
      op->replaceAllUsesWith(builder.create(OperationState(
          op->getLoc(), isa<FloatType>(element) ? "arith.addf" : "arith.addi",
          op->getOperands(), type)));
      op->erase();
    });
  }
}

std::vector<Edit> listEdits(ModuleOp module) {
  module->getContext()->loadDialect<arith::ArithDialect>();
  std::vector<Edit> edits;
  SmallVector<Operation *> functions;
  module.walk([&](mlir::FunctionOpInterface one) { functions.push_back(one); });
  if (functions.size() > 1)
    listErasures(functions, 1, edits);
  for (Operation &op : module.getOps())
    if (!isa<mlir::FunctionOpInterface>(op) && op.use_empty())
      edits.emplace_back([&op] { op.erase(); });

  SmallVector<func::FuncOp> entries;
  for (Operation *entry : findEntries(module))
    if (auto function = dyn_cast<func::FuncOp>(entry))
      entries.push_back(function);
  for (func::FuncOp function : entries)
    listCuts(function, edits);
  module.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>(
      [&](Operation *op) {
        if (op->getParentOfType<mlir::FunctionOpInterface>() &&
            !steersLoop(op)) {
          listBypasses(op, edits);
          listInlinings(op, edits);
          listPlainerArithmetic(op, edits);
        }
        listAttributeRemovals(op, edits);
        linalg::listEdits(op, edits);
        shard::listEdits(op, edits);
        if (op->getParentOfType<mlir::FunctionOpInterface>())
          xegpu::listEdits(op, edits);
      });
  for (func::FuncOp function : entries)
    listUnsharings(function, edits);
  return edits;
}

void tidy(ModuleOp module) {
  module.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>(
      [](Operation *op) {
        if (op->getNumResults() > 0 && mlir::isOpTriviallyDead(op))
          op->erase();
      });
  for (mlir::FunctionOpInterface entry : findEntries(module)) {
    if (auto function = dyn_cast<func::FuncOp>(*entry))
      updateSignature(function);
    // MLIR reads a bit for each of the block's, and a kernel's has more.
    llvm::BitVector isUnused(entry.front().getNumArguments());
    for (unsigned number : llvm::seq(entry.getNumArguments()))
      isUnused[number] = entry.getArgument(number).use_empty();
    std::ignore = entry.eraseArguments(isUnused);
  }
}

} // namespace lockstep
