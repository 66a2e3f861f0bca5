#ifndef LOCKSTEP_REFERENCE_DATUM_H
#define LOCKSTEP_REFERENCE_DATUM_H

#include "reference/MemRef.h"

#include <variant>

namespace lockstep {

/// What an SSA value holds while a program runs.
class Datum {
public:
  Datum() = default;
  Datum(const Scalar &scalar) : content(scalar) {}
  Datum(Term term) : content(Scalar(term)) {}
  Datum(Tensor tensor) : content(std::move(tensor)) {}
  Datum(MemRef memref) : content(std::make_shared<MemRef>(std::move(memref))) {}

  /// For a value of a dialect's own type, such as a descriptor.
  static Datum tuple(ArrayRef<Datum> parts);
  /// The value of a constant attribute.
  static Datum of(Attribute attribute);

  bool isScalar() const { return std::holds_alternative<Scalar>(content); }
  bool isTensor() const { return std::holds_alternative<Tensor>(content); }
  bool isMemRef() const { return std::holds_alternative<View>(content); }
  bool isTuple() const { return std::holds_alternative<Tuple>(content); }

  const Scalar &scalar() const { return std::get<Scalar>(content); }
  const Tensor &tensor() const { return std::get<Tensor>(content); }
  const MemRef &memref() const { return *std::get<View>(content); }
  ArrayRef<Datum> parts() const { return *std::get<Tuple>(content); }

  /// These treat a scalar as having rank 0, and a memref as its contents.
  IndexRef shape() const;
  Scalar at(IndexRef position) const;
  /// A value that later stores do not change.
  Datum frozen() const { return isMemRef() ? memref().snapshot() : *this; }

private:
  using View = std::shared_ptr<const MemRef>;
  using Tuple = std::shared_ptr<const std::vector<Datum>>;
  std::variant<Scalar, Tensor, View, Tuple> content;
};

using Data = SmallVector<Datum, 2>;

/// `a` where `condition` holds, else `b`.
Datum select(Term condition, const Datum &a, const Datum &b);

/// A concrete scalar for people: `1.5`, `(0.0,nan)`, `poison`, `unspecified`.
std::string toString(const Scalar &scalar);
/// A concrete value of type `type` as an attribute, `dense<[1, 2]> :
/// tensor<2xi8>`, cut short with `...` after `maxElements`.
std::string toString(const Datum &datum, Type type, int64_t maxElements);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_DATUM_H
