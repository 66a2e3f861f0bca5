#include "reference/Datum.h"

#include "reference/Halt.h"
#include "reference/terms/Print.h"

namespace lockstep {

Datum Datum::tuple(ArrayRef<Datum> parts) {
  Datum datum;
  datum.content = std::make_shared<std::vector<Datum>>(parts.vec());
  return datum;
}

Datum Datum::of(Attribute attribute) {
  if (auto elements = dyn_cast<mlir::ElementsAttr>(attribute))
    return Tensor::of(elements);
  return Scalar::of(attribute);
}

IndexRef Datum::shape() const {
  if (isScalar())
    return {};
  return isTensor() ? tensor().shape() : IndexRef(memref().sizes);
}

Scalar Datum::at(IndexRef position) const {
  if (isScalar())
    return scalar();
  return isTensor() ? tensor().at(position) : memref().load(position);
}

Datum select(Term condition, const Datum &a, const Datum &b) {
  if (a.isScalar())
    return select(condition, a.scalar(), b.scalar());
  if (a.isTuple() && a.parts().size() == b.parts().size()) {
    Data parts;
    for (auto [x, y] : llvm::zip_equal(a.parts(), b.parts()))
      parts.push_back(select(condition, x, y));
    return Datum::tuple(parts);
  }
  if (a.isTensor() && a.shape() == b.shape())
    return Tensor(a.shape(), a.tensor().elementType(), [=](IndexRef position) {
      return select(condition, a.at(position), b.at(position));
    });
  if (a.isMemRef() && a.memref() == b.memref())
    return a;
  return toInt(condition, "a choice between shapes or buffers") ? a : b;
}

static std::string spell(const Scalar &scalar,
                         function_ref<std::string(Term)> spellPart) {
  if (scalar.poison.isTrue())
    return "poison";
  if (scalar.unspecified.isTrue())
    return "unspecified";
  if (scalar.isComplex())
    return text("({0},{1})", spellPart(scalar.value),
                spellPart(scalar.imaginary));
  return spellPart(scalar.value);
}

std::string toString(const Scalar &scalar) {
  return spell(scalar, [](Term part) { return toString(part); });
}

static std::string listElements(const Datum &datum, Index &position,
                                int64_t &left) {
  if (position.size() == datum.shape().size()) {
    --left;
    return spell(datum.at(position), toLiteral);
  }
  SmallVector<std::string> entries;
  for (int64_t i : llvm::seq(datum.shape()[position.size()].toInt())) {
    if (left <= 0) {
      entries.push_back("...");
      break;
    }
    position.push_back(Term::index(i));
    entries.push_back(listElements(datum, position, left));
    position.pop_back();
  }
  return text("[{0}]", llvm::join(entries, ", "));
}

std::string toString(const Datum &datum, Type type, int64_t maxElements) {
  if (!isa<ShapedType>(type)) {
    Scalar scalar = datum.at({});
    if (scalar.isComplex() && scalar.isUnreliable().isFalse())
      return text("#complex.number<:{0} {1}, {2}>",
                  cast<ComplexType>(type).getElementType(),
                  toLiteral(scalar.value), toLiteral(scalar.imaginary));
    std::string literal = spell(scalar, toLiteral);
    return type.isInteger(1) ? literal : text("{0} : {1}", literal, type);
  }
  Ints shape = toInts(datum.shape());
  Type elementType = mlir::getElementTypeOrSelf(type);
  Index position;
  return text("dense<{0}> : {1}",
              volume(shape) ? listElements(datum, position, maxElements) : "",
              isa<mlir::VectorType>(type)
                  ? type
                  : RankedTensorType::get(shape, elementType));
}

} // namespace lockstep
