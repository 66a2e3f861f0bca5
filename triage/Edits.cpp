#include "triage/Edits.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Iterators.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Regex.h"

#include <set>

namespace lockstep {

static void updateSignature(func::FuncOp function) {
  Block &body = function.front();
  function.setType(
      mlir::FunctionType::get(function.getContext(), body.getArgumentTypes(),
                              body.getTerminator()->getOperandTypes()));
  function.removeArgAttrsAttr();
  function.removeResAttrsAttr();
}

/// Whether its signature can change with no caller to mind.
static bool isEntry(func::FuncOp function) {
  return function.getBody().hasOneBlock() &&
         function.symbolKnownUseEmpty(function->getParentOp());
}

/// Ends the function early, or starts it late.
static void listCuts(func::FuncOp function, std::vector<Edit> &edits) {
  Block &body = function.front();
  Operation *exit = body.getTerminator();
  for (Operation &op : body.without_terminator())
    for (Value result : op.getResults())
      if (!op.hasTrait<mlir::OpTrait::ConstantLike>() &&
          op.getNumOperands() > 0 &&
          !llvm::equal(exit->getOperands(), ArrayRef(result)))
        edits.emplace_back([=] { exit->setOperands(result); });
  for (Operation &op : llvm::reverse(body)) {
    if (&op != exit)
      edits.emplace_back([&op, &body] {
        for (Value result : op.getResults())
          result.replaceAllUsesWith(
              body.addArgument(result.getType(), op.getLoc()));
        op.erase();
      });
    else if (exit->getNumOperands() == 1 &&
             isa<MemRefType>(exit->getOperand(0).getType()))
      edits.emplace_back([=] { exit->setOperands({}); });
  }
}

/// Replaces the op with a value that it was computed from or near.
static void listBypasses(Operation *op, std::vector<Edit> &edits) {
  if (op->getNumResults() == 0 && !op->hasTrait<mlir::OpTrait::IsTerminator>())
    edits.emplace_back([=] { op->erase(); });
  if (op->getNumResults() != 1)
    return;
  llvm::SmallSetVector<Value, 8> nearby(llvm::from_range, op->getOperands());
  if (!isa<func::FuncOp>(op->getParentOp()))
    nearby.insert_range(op->getBlock()->getArguments());
  for (Value value : nearby)
    if (value.getType() == op->getResult(0).getType())
      edits.emplace_back([=] {
        op->replaceAllUsesWith(ValueRange(value));
        op->erase();
      });
}

static void listFlagRemovals(Operation *op, std::vector<Edit> &edits) {
  for (Attribute none : std::array<Attribute, 2>{
           arith::FastMathFlagsAttr::get(op->getContext(), {}),
           arith::IntegerOverflowFlagsAttr::get(op->getContext(), {})})
    for (mlir::NamedAttribute flags : op->getAttrDictionary())
      if (flags.getValue().getTypeID() == none.getTypeID() &&
          flags.getValue() != none)
        edits.emplace_back([=] { op->setAttr(flags.getName(), none); });
}

std::vector<Edit> listEdits(ModuleOp module) {
  module->getContext()->loadDialect<arith::ArithDialect>();
  std::vector<Edit> edits;
  if (!llvm::hasSingleElement(module.getOps()))
    for (Operation &op : module.getOps())
      edits.emplace_back([&op] { op.erase(); });
  module.walk([&](func::FuncOp function) {
    if (isEntry(function))
      listCuts(function, edits);
  });
  module.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>(
      [&](Operation *op) {
        if (!op->getParentOfType<mlir::FunctionOpInterface>())
          return;
        listBypasses(op, edits);
        listFlagRemovals(op, edits);
        linalg::listEdits(op, edits);
        shard::listEdits(op, edits);
      });
  return edits;
}

void tidy(ModuleOp module) {
  module.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>(
      [](Operation *op) {
        if (op->getNumResults() > 0 && mlir::isOpTriviallyDead(op))
          op->erase();
      });
  module.walk([](func::FuncOp function) {
    if (!isEntry(function))
      return;
    function.front().eraseArguments(
        [](mlir::BlockArgument argument) { return argument.use_empty(); });
    updateSignature(function);
  });
}

static std::string replaceAll(StringRef text, const llvm::Regex &pattern,
                              StringRef replacement) {
  std::string result = text.str();
  while (pattern.match(result))
    result = pattern.sub(replacement, result);
  return result;
}

std::vector<std::string> simplifyTypes(StringRef program) {
  std::vector<std::string> variants;
  auto add = [&](std::string variant) {
    if (variant != program)
      variants.push_back(std::move(variant));
  };
  for (auto [from, to] : {std::pair("bf16", "f32"),
                          {"f16", "f32"},
                          {"f64", "f32"},
                          {"i128", "i32"},
                          {"i64", "i32"},
                          {"i16", "i32"},
                          {"i5", "i8"}})
    if (program.contains(from))
      add(replaceAll(program, llvm::Regex(text("([ x<(]){0}([^0-9])", from)),
                     text("\\1{0}\\2", to)));

  static const llvm::Regex dimension(R"([<x]([0-9]+|\?)x)");
  std::set<StringRef> sizes;
  SmallVector<StringRef> groups;
  for (StringRef rest = program; dimension.match(rest, &groups);
       rest = rest.substr(groups[1].end() - rest.begin()))
    sizes.insert(groups[1]);
  for (StringRef size : llvm::reverse(sizes)) {
    int64_t number = 5;
    size.getAsInteger(10, number);
    for (int64_t smaller : std::set<int64_t>{1, 2, 3, number / 2})
      if (0 < smaller && smaller < number)
        add(replaceAll(
            program, llvm::Regex(text("([<x]){0}x", llvm::Regex::escape(size))),
            text("\\g<1>{0}x", smaller)));
  }
  return variants;
}

} // namespace lockstep
