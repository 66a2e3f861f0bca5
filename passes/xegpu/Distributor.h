// Rewriting the code of a workgroup as the code of one of its subgroups.
//
// Every value becomes a list of tiles, and one with no layout is a single tile.
// An op says which box of each operand a tile of its result needs, and `fetch`
// finds that box among the tiles, by trying each subgroup id. So no rule relies
// on two lists being in step, and a need that cannot be met is a diagnostic.

#ifndef LOCKSTEP_PASSES_XEGPU_DISTRIBUTOR_H
#define LOCKSTEP_PASSES_XEGPU_DISTRIBUTOR_H

#include "dialects/xegpu/Tiling.h"

#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace lockstep::xegpu {

/// What a subgroup has of a value. A block descriptor is one value for all its
/// tiles, whose offsets go on each access.
struct Held {
  Tiling tiling;
  SmallVector<Value, 1> tiles;
};

/// Thrown at the first op that cannot be distributed.
struct Refusal : std::exception {
  Refusal(Operation *op, std::string reason)
      : op(op), reason(std::move(reason)) {}

  Operation *op;
  std::string reason;
};

class Distributor {
public:
  /// Leaves `function` as it was if it fails.
  static LogicalResult run(mlir::FunctionOpInterface function);

  //===--------------------------------------------------------------------===//
  // For the rule of the op that is being rewritten
  //===--------------------------------------------------------------------===//

  [[noreturn]] void refuse(std::string reason) const {
    throw Refusal(op, std::move(reason));
  }

  const Held &held(Value value) const { return values.at(value); }
  void bind(Value value, Held held) { values[value] = std::move(held); }
  /// Binds `result` to what `makeTile` gives for each tile of `tiling`.
  void define(Value result, const Tiling &tiling,
              function_ref<Value(const Origin &)> makeTile);

  /// The whole of `shape`, unless `layout` has subgroups.
  Tiling tiling(Layout layout, ArrayRef<int64_t> shape) const;
  Tiling statedTiling(Value value) const {
    return tiling(statedLayout(value), sizesOf(value));
  }
  bool isWhole(Value value) const {
    return held(value).tiling.tileShape == sizesOf(value);
  }

  /// The box of `shape` at `origin`. Null if some subgroup lacks part of it.
  Value tryFetch(const Held &held, const Origin &origin,
                 ArrayRef<int64_t> shape);
  /// The same of an operand, or a refusal. Any other value comes as it is.
  Value fetch(Value operand, const Origin &origin, ArrayRef<int64_t> shape);
  Value fetchWhole(Value operand);
  /// The tiles `wanted` of a vector of `shape`, by way of shared memory unless
  /// each subgroup has its own already.
  SmallVector<Value, 1> exchange(const Held &held, ArrayRef<int64_t> shape,
                                 const Tiling &wanted);

  /// `expr`, plus `added` if it is given.
  OpFoldResult index(AffineExpr expr, OpFoldResult added = {});
  Value indexValue(AffineExpr expr);

  /// The op again with these operands, and with each result cut to `shape`.
  Operation *copy(ValueRange operands, ArrayRef<int64_t> shape);

  /// The op that is being rewritten, and the subgroups that run it.
  Operation *op = nullptr;
  Ints ids;
  mlir::ImplicitLocOpBuilder builder;

private:
  explicit Distributor(mlir::FunctionOpInterface function);

  void rewrite(Operation *old);
  void rewriteControlFlow();
  void rewriteRegion(Region &old, Region &region, ArrayRef<Tiling> arguments,
                     SmallVector<Tiling> &passed);
  SmallVector<Value> flatten(ValueRange operands, ArrayRef<Tiling> tilings);
  void unflatten(ValueRange olds, ArrayRef<Tiling> tilings, ValueRange tiles);
  Value subgroupId();

  mlir::FunctionOpInterface function;
  int64_t numSubgroups = 1;
  DenseSet<Operation *> idUsers;
  Region body;
  Value id;
  DenseMap<Value, Held> values;
};

/// `type` with the shape of a tile, and with no layout for subgroups.
Type tileType(Type type, ArrayRef<int64_t> shape);

/// Each rewrites the current op and returns true, if it has a rule for it.
bool distributeMemoryOp(Distributor &distributor);
bool distributeVectorOp(Distributor &distributor);

void registerPasses();

} // namespace lockstep::xegpu

#endif // LOCKSTEP_PASSES_XEGPU_DISTRIBUTOR_H
