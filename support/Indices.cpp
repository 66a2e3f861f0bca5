#include "support/Indices.h"

#include "llvm/Support/MathExtras.h"

namespace lockstep {

int64_t volume(ArrayRef<int64_t> shape) {
  int64_t product = 1;
  for (int64_t extent : shape)
    if (llvm::MulOverflow(product, std::max<int64_t>(extent, 0), product))
      product = INT64_MAX;
  return product;
}

int64_t linearize(ArrayRef<int64_t> position, ArrayRef<int64_t> shape) {
  int64_t linear = 0;
  for (auto [index, extent] : llvm::zip_equal(position, shape))
    linear = linear * extent + index;
  return linear;
}

Ints delinearize(int64_t linear, ArrayRef<int64_t> shape) {
  Ints position(shape.size());
  for (size_t d = shape.size(); d-- > 0; linear /= shape[d])
    position[d] = linear % shape[d];
  return position;
}

void forEachPosition(ArrayRef<int64_t> shape,
                     function_ref<void(ArrayRef<int64_t>)> visit) {
  Ints position(shape.size(), 0);
  for (int64_t left = volume(shape); left > 0; --left) {
    visit(position);
    for (size_t d = shape.size(); d-- > 0 && ++position[d] == shape[d];)
      position[d] = 0;
  }
}

std::string joinInts(ArrayRef<int64_t> values, StringRef separator) {
  return llvm::join(llvm::map_range(values, llvm::itostr), separator);
}

} // namespace lockstep
