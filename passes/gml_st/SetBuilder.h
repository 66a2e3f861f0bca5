// The arithmetic of sets, written as IR.

#ifndef LOCKSTEP_PASSES_GML_ST_SETBUILDER_H
#define LOCKSTEP_PASSES_GML_ST_SETBUILDER_H

#include "dialects/gml_st/GmlSt.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace lockstep::gml_st {

/// Indices that are each a constant or an SSA value.
using Mixed = SmallVector<OpFoldResult>;

/// A set's numbers. A point has sizes and strides of 1.
struct Box {
  size_t rank() const { return offsets.size(); }
  void append(OpFoldResult offset, OpFoldResult size, OpFoldResult stride);
  Box pick(ArrayRef<int64_t> dims) const;
  /// The list that an offset, size or stride op asks about.
  const Mixed &listFor(Operation *query) const {
    return isa<OffsetOp>(query) ? offsets
           : isa<SizeOp>(query) ? sizes
                                : strides;
  }

  Mixed offsets, sizes, strides;
  bool isPoint = false;
};

/// A set as a box within the dimensions `dims` of `root`, which is a space or a
/// tile whose making cannot be seen. No box stands for all of them.
struct Subset {
  Value root;
  Ints dims;
  std::optional<Box> box;
};

/// Builds at the builder's insertion point, and folds what is constant.
class SetBuilder {
public:
  SetBuilder(OpBuilder &builder, Location loc) : builder(builder), loc(loc) {}

  OpFoldResult number(int64_t value) { return builder.getIndexAttr(value); }
  Value value(OpFoldResult x);
  SmallVector<Value> values(ArrayRef<OpFoldResult> xs);
  /// Sign-extends an integer.
  OpFoldResult toIndex(Value integer);
  /// `index`, moved into a dimension of size `extent` if it is outside.
  OpFoldResult clamp(Value index, OpFoldResult extent);
  /// A binary op of arith.
  template <typename Op>
  OpFoldResult apply(OpFoldResult a, OpFoldResult b) {
    return mlir::getAsOpFoldResult(
        builder.createOrFold<Op>(loc, value(a), value(b)));
  }
  /// `offset + stride * index`.
  OpFoldResult advance(OpFoldResult offset, OpFoldResult stride,
                       OpFoldResult index);
  /// `tested == wanted ? a : b`.
  OpFoldResult ifEqual(OpFoldResult tested, int64_t wanted, OpFoldResult a,
                       OpFoldResult b);
  /// The sizes of a tensor or a buffer. Those that its type leaves open are SSA
  /// values.
  Mixed sizesOf(Value shaped);

  /// The box of all positions of a shape.
  Box whole(ArrayRef<OpFoldResult> sizes);
  /// Follows a set back to its root. Nothing for a point that comes from no
  /// tile.
  std::optional<Subset> trace(Value set);
  /// Where a set of this rank lies in its space. A size is a constant just
  /// where the set's type has it.
  Box boxOf(Value set, size_t rank);
  /// `box`, with an SSA value for each constant that a verifier might reject in
  /// `extents`. Code that never runs, or an empty tile, can hold such
  /// constants.
  Box hideFaults(Box box, ArrayRef<int64_t> extents);

  Value space(ArrayRef<OpFoldResult> sizes);
  /// The tile or the point `box` of `superset`.
  Value subset(Value superset, const Box &box);
  /// The set `box` in the space of `tensor`.
  Value setIn(Value tensor, const Box &box) {
    return subset(space(sizesOf(tensor)), box);
  }
  /// The dimensions `dims` of a set of this rank.
  Value pick(Value set, size_t rank, ArrayRef<int64_t> dims);

  OpBuilder &builder;
  Location loc;

private:
  /// `inner`, whose positions are those of `outer`, in the space of `outer`.
  Box compose(const Box &outer, Box inner);
  /// Asks a set for its numbers at run time.
  Box query(Value set, ArrayRef<int64_t> dims);

  /// What `trace` has found, and in which block its values can be used.
  DenseMap<std::pair<Value, Block *>, Subset> traced;
};

/// 0, 1, ..., `rank` - 1.
inline Ints allDims(size_t rank) {
  return llvm::to_vector(llvm::seq(static_cast<int64_t>(rank)));
}

} // namespace lockstep::gml_st

#endif // LOCKSTEP_PASSES_GML_ST_SETBUILDER_H
