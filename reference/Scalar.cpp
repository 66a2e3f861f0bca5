#include "reference/Scalar.h"

#include "reference/Halt.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

namespace lockstep {

Sort sortOf(Type type) {
  auto complex = dyn_cast<ComplexType>(type);
  Type part = complex ? complex.getElementType() : type;
  if (part.isF32())
    return Sort::f32();
  if (auto integer = dyn_cast<IntegerType>(type);
      integer && integer.getWidth() - 1 < Sort::maxWidth)
    return Sort::integer(integer.getWidth());
  if (type.isIndex())
    return Sort::index();
  if (part.isF64())
    return Sort::f64();
  if (part.isF16())
    return Sort::f16();
  if (part.isBF16())
    return Sort::bf16();
  throw Halt(Halt::Cause::Unsupported, text("type {0} is not supported", type));
}

Scalar Scalar::build(Type type, function_ref<Term(Sort, bool)> part) {
  Sort sort = sortOf(type);
  return {part(sort, false),
          isa<ComplexType>(type) ? part(sort, true) : Term()};
}

Scalar Scalar::poisonOf(Type type) {
  Scalar scalar =
      build(type, [](Sort sort, bool) { return Term::of(sort, 0); });
  scalar.poison = Term::boolean(true);
  return scalar;
}

Scalar Scalar::of(Attribute attribute) {
  if (auto typed = dyn_cast<mlir::TypedAttr>(attribute))
    sortOf(typed.getType());
  if (auto integer = dyn_cast<mlir::IntegerAttr>(attribute))
    return Term::of(integer.getValue());
  if (auto real = dyn_cast<mlir::FloatAttr>(attribute))
    return Term::of(real.getValue());
  if (auto number = dyn_cast<mlir::complex::NumberAttr>(attribute))
    return {Term::of(number.getReal()), Term::of(number.getImag())};
  if (auto parts = dyn_cast<ArrayAttr>(attribute); parts && parts.size() == 2)
    return {of(parts[0]).value, of(parts[1]).value};
  throw Halt(Halt::Cause::Unsupported,
             text("the constant {0} is not supported", attribute));
}

Scalar select(Term condition, const Scalar &a, const Scalar &b) {
  if (condition.isConstant() && condition.slack() == 0)
    return condition.isTrue() ? a : b;
  Scalar chosen(select(condition, a.value, b.value),
                select(condition, a.imaginary, b.imaginary));
  chosen.poison = select(condition, a.poison, b.poison);
  chosen.unspecified = select(condition, a.unspecified, b.unspecified);
  return chosen;
}

} // namespace lockstep
