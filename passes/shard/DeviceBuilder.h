#ifndef LOCKSTEP_PASSES_SHARD_DEVICEBUILDER_H
#define LOCKSTEP_PASSES_SHARD_DEVICEBUILDER_H

#include "dialects/shard/Sharding.h"

namespace lockstep::shard {

/// The type of one device's part of a tensor. A size is static if it is the
/// same on all devices.
RankedTensorType localType(RankedTensorType global, const Sharding &sharding);

/// Builds the code with which a device works out its own place and its own
/// part.
class DeviceBuilder : public mlir::ImplicitLocOpBuilder {
public:
  DeviceBuilder(const OpBuilder &builder, Location loc, GridOp grid)
      : ImplicitLocOpBuilder(loc, builder), grid(grid) {}

  /// This device's rank in its group, and the group's size.
  OpFoldResult rankIn(AxesRef axes);
  OpFoldResult sizeOf(AxesRef axes);

  struct Piece {
    OpFoldResult start, size;
  };
  /// This device's piece of a dimension of size `whole`, without halos.
  Piece pieceOf(OpFoldResult whole, const Cut &cut);
  /// The size of dimension `d` of `global`, given this device's part with no
  /// halos.
  OpFoldResult wholeSize(RankedTensorType global, unsigned d, Value local,
                         const Cut &cut);

  /// `tensor` with dimension `d` narrowed to `piece`.
  Value slice(Value tensor, unsigned d, Piece piece);
  /// `whole` with `part` written at `start` in dimension `d`.
  Value insert(Value part, Value whole, unsigned d, OpFoldResult start);
  /// A tensor like `like`, but with size `size` in dimension `d`. It holds what
  /// `reduction` ignores, or with none is unspecified.
  Value resized(Value like, unsigned d, OpFoldResult size,
                std::optional<Reduction> reduction);
  /// What each device is to hold so that `reduction` over `axes` gives
  /// `tensor`.
  Value makePartial(Value tensor, AxesRef axes, Reduction reduction);
  Value castTo(Value tensor, Type type);

  Value collective(StringRef name, Value input, AxesRef axes,
                   ArrayRef<mlir::NamedAttribute> attributes);
  Value allReduce(Value input, AxesRef axes, Reduction reduction);

  OpFoldResult add(OpFoldResult a, OpFoldResult b) {
    return compute(symbol(0) + symbol(1), {a, b});
  }
  Value materialize(OpFoldResult index);

  GridOp grid;

private:
  AffineExpr symbol(unsigned position) { return getAffineSymbolExpr(position); }
  OpFoldResult compute(AffineExpr expr, ArrayRef<OpFoldResult> symbols);
  Value fill(ArrayRef<OpFoldResult> sizes, Type element, Reduction reduction);
};

} // namespace lockstep::shard

#endif // LOCKSTEP_PASSES_SHARD_DEVICEBUILDER_H
