// The named structured ops, as data.
//
// A row spells its loops and operands in letters, as einsum does:
//
//   {"linalg.conv_1d_nwc_wcf", Convolution, "nwfWc", "nwc,Wcf,nwf"}
//
// has five loops d0..d4 = n, w, f, W, c. The last operand is the init, and a
// loop that it lacks is a reduction. A capital is the window that slides along
// the image dimension of the same letter, so the `w` of the first operand means
// w * stride + W * dilation. An operand with no letters is a scalar.

#ifndef LOCKSTEP_DIALECTS_LINALG_NAMEDOPTABLE_H
#define LOCKSTEP_DIALECTS_LINALG_NAMEDOPTABLE_H

#include "dialects/linalg/Linalg.h"
#include "support/Indices.h"

namespace lockstep::linalg {

/// What the body computes from the inputs a, b, ... and the init o, where c
/// casts to the type of o.
enum class Family : uint8_t {
  Copy,        ///< c(a)
  Fill,        ///< a
  Pointwise,   ///< kind(a, ...), with no casts
  Contraction, ///< o + c(a) * c(b)
  Convolution, ///< the same, over sliding windows
  Pooling,     ///< kind(o, c(a)); b only gives the window's shape
};

/// What attributes can change about an op of the table.
struct NamedOpOptions {
  Kind kind = Kind::add;
  Cast cast = Cast::cast_signed;
  /// Empty for the row's own maps.
  SmallVector<AffineMap> maps;
  /// One for each window. Empty for all ones.
  Ints strides, dilations;
};

struct alignas(8) NamedOpRow {
  /// The attributes that the op takes.
  enum Takes : uint8_t {
    Nothing = 0,
    KindAttribute = 1,
    CastAttribute = 2,
    MapsAttribute = 4,
    /// `strides` and `dilations`.
    WindowAttributes = 8,
  };

  StringRef name;
  Family family;
  /// Both are empty for an op of any rank.
  StringRef loops, operands;
  unsigned takes = Nothing;
  /// What a pointwise op computes, or how a pooling op combines.
  Kind kind = Kind::add;

  bool has(Takes attribute) const { return takes & attribute; }
  bool isRankFree() const { return loops.empty(); }
  /// Whether attributes make the op stand for a whole class of named ops.
  bool isCategory() const { return isRankFree() && has(MapsAttribute); }
  /// Whether two scalar zero points follow a and b, to be subtracted first.
  bool isQuantized() const { return operands.count(',') == 4; }
  unsigned numWindows() const;
  unsigned numInputs(Kind kind) const;
  /// The options of an op with no attributes.
  NamedOpOptions defaults() const;

  /// The maps for operands of the given ranks, the init last.
  SmallVector<AffineMap> maps(MLIRContext *context, ArrayRef<int64_t> ranks,
                              const NamedOpOptions &options) const;
  SmallVector<Iterator> iterators(ArrayRef<AffineMap> maps) const;

  /// The identity under which MLIR knows this row's op.
  mlir::TypeID typeID() const {
    return mlir::TypeID::getFromOpaquePointer(this);
  }
};

ArrayRef<NamedOpRow> namedOps();
/// The row called `name` ("linalg.matmul"), or null.
const NamedOpRow *findNamedOp(StringRef name);

/// How many inputs an elementwise op of this kind takes.
unsigned arity(Kind kind);

} // namespace lockstep::linalg

#endif // LOCKSTEP_DIALECTS_LINALG_NAMEDOPTABLE_H
