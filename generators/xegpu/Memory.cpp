// The loads and stores of a kernel. Arrays are larger than their tiles, so that
// a stray access lands somewhere.

#include "generators/xegpu/KernelWriter.h"

#include <numeric>

namespace lockstep::xegpu {

using Made = std::optional<Operand>;

/// "4x8xf32".
static std::string spell(ArrayRef<int64_t> shape, Type element) {
  return joinInts(shape, "x") + "x" + ValueType::scalar(element).str();
}

std::string KernelWriter::addArgument(const std::string &type) {
  std::string name = "%a" + std::to_string(parameters.size());
  parameters.push_back(name + ": " + type);
  return name;
}

Operand KernelWriter::load(StringRef op, const Access &access,
                           const Want &want) {
  return define(want.type(), op + " " + access.operands + " : " + access.types +
                                 " -> " + want.type().str());
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

/// From 0 to 2, or if `mayBeAny` sometimes an argument.
std::string KernelWriter::offset(bool mayBeAny) {
  switch (tape.weighted({20, 8, counters.empty() ? 0U : 16U, 1, mayBeAny})) {
  case 0:
    return std::to_string(tape.below(3));
  case 1:
    return index(tape.below(3)).name;
  case 2:
    return tape.pick(counters);
  case 3:
    usesGrid = true;
    return define(ValueType::scalar(builder.getIndexType()), "gpu.block_id x")
        .name;
  default:
    return addArgument("index");
  }
}

KernelWriter::Access KernelWriter::block(const Want &want) {
  Ints shape = want.spread.shape(), sizes = shape;
  enum Place : uint8_t { OnAccess, OnDescriptor, OnBoth, Moved, Nowhere };
  unsigned early = vocabulary.hasOp("xegpu.create_nd_tdesc{}"),
           late = vocabulary.hasOp("xegpu.load_nd{}");
  unsigned place =
      tape.weighted({10 * late, 4 * early, early * late, 2 * early, late});
  bool isChecked = !tape.oneIn(8), mayOverhang = isChecked && shape.size() > 1;
  int64_t margin = mayOverhang && tape.oneIn(8)        ? 0
                   : place == OnBoth || place == Moved ? 4
                                                       : 2;
  for (int64_t &size : sizes)
    size += margin;
  if (place == OnDescriptor && tape.oneIn(6))
    sizes.insert(sizes.begin(), 3);
  auto offsets = [&](size_t count) {
    SmallVector<std::string> entries(count);
    for (std::string &entry : entries)
      entry = offset(mayOverhang);
    return "[" + llvm::join(entries, ", ") + "]";
  };

  std::string array = "memref<" + spell(sizes, want.element);
  if (sizes.size() == 2 && tape.oneIn(10))
    array +=
        text(", strided<[{0}, 1], offset: {1}>", sizes[1] + 1, tape.below(2));
  array += '>';
  std::string type =
      text("!xegpu.tensor_desc<{0}, {1}{2}>", spell(shape, want.element),
           isChecked ? "" : "#xegpu.block_tdesc_attr<boundary_check = false>, ",
           want.spread.str());
  std::string start =
      place == OnAccess || place == Nowhere ? "" : offsets(sizes.size());
  std::string name = freshName();
  write(text("{0} = xegpu.create_nd_tdesc {1}{2} : {3} -> {4}", name,
             addArgument(array), start, array, type));
  if (place == Moved) {
    std::string step = offsets(shape.size()),
                old = std::exchange(name, freshName());
    write(text("{0} = xegpu.update_nd_offset {1}, {2} : {3}", name, old, step,
               type));
  }
  if (place == OnAccess || place == OnBoth)
    name += offsets(shape.size());
  if (late)
    name += text(" <{{layout = {0}}>", want.spread.str());
  return {name, type};
}

static bool suitsBlock(const Want &want) {
  return want.spread.rank() <= 2 && want.spread.suitsDescriptor();
}

Made KernelWriter::loadBlock(const Want &want) {
  if (!suitsBlock(want))
    return std::nullopt;
  Access access = block(want);
  if (tape.oneIn(12))
    write("xegpu.prefetch_nd " + access.operands + " : " + access.types);
  return load("xegpu.load_nd", access, want);
}

//===----------------------------------------------------------------------===//
// Scattered chunks
//===----------------------------------------------------------------------===//

/// No two elements get one address.
KernelWriter::Access KernelWriter::chunks(const Want &want, bool isFull) {
  Want lanes = want.with(builder.getIndexType());
  const Axis &last = want.spread.axes.back();
  int64_t chunk = 1;
  if (want.spread.rank() > 1 && want.spread.numSlices() == 0 &&
      last.count == 1 && last.tile == last.size && last.size % 4 == 0 &&
      vocabulary.hasOp("xegpu.load{chunk}") && tape.oneIn(2))
    chunk = lanes.spread.axes.pop_back_val().size;

  Ints shape = lanes.spread.shape(), strides(shape.size());
  int64_t span = chunk * tape.between(1, 2);
  for (Ints order = tape.permutation(shape.size());
       int64_t d : llvm::reverse(order))
    strides[d] = std::exchange(span, span * shape[d]);
  std::optional<Operand> offsets;
  bool maySum = mayBroadcastTo(lanes) && !lanes.spread.hasRounds();
  if ((shape.size() <= 2 || isAmbitious()) && (!maySum || tape.oneIn(2)))
    offsets = tableOf(lanes, [&](ArrayRef<int64_t> at) {
      return std::inner_product(at.begin(), at.end(), strides.begin(),
                                int64_t{0});
    });
  else
    for (auto [d, stride] : llvm::enumerate(strides)) {
      Operand part = steps(lanes, static_cast<int64_t>(d));
      if (stride > 1)
        part = vectorOp(lanes, "arith.muli " +
                                   namesOf({part, splatOf(lanes, stride)}));
      offsets = offsets
                    ? vectorOp(lanes, "arith.addi " + namesOf({*offsets, part}))
                    : part;
    }

  Operand bits = mask(lanes, isFull);
  std::string array = "memref<" + spell(span + 2, want.element) + ">",
              base = addArgument(array);
  if (!want.spread.suitsDescriptor() || want.spread.shape() == Ints{1} ||
      !vocabulary.hasOp("xegpu.create_tdesc") || !isAmbitious(3))
    return {text("{0}[{1}], {2} <{{chunk_size = {3}, layout = {4}}>", base,
                 offsets->name, bits.name, chunk, want.spread.str()),
            array + ", " + typesOf({*offsets, bits})};
  std::string name = freshName(),
              type = text("!xegpu.tensor_desc<{0}, "
                          "#xegpu.scatter_tdesc_attr<chunk_size = {1}>, {2}>",
                          spell(want.spread.shape(), want.element), chunk,
                          want.spread.str());
  write(text("{0} = xegpu.create_tdesc {1}, {2} : {3}, {4} -> {5}", name, base,
             offsets->name, array, offsets->type.str(), type));
  return {name + ", " + bits.name, type + ", " + bits.type.str()};
}

Made KernelWriter::gather(const Want &want) {
  if (!vocabulary.hasOp("xegpu.load{}"))
    return std::nullopt;
  return load("xegpu.load", chunks(want, /*isFull=*/!tape.oneIn(6)), want);
}

//===----------------------------------------------------------------------===//
// Shared memory
//===----------------------------------------------------------------------===//

/// A type for a matrix that holds `want` with `margin` to spare.
std::string KernelWriter::matrixType(const Want &want, int64_t margin) {
  Ints shape = want.spread.shape();
  for (int64_t &size : shape)
    size += margin;
  SmallVector<std::string> fields;
  if (shape[0] % 2 == 0 && shape[1] % 2 == 0 && tape.oneIn(4))
    fields.push_back("block = [2, 2]");
  if (tape.oneIn(4))
    fields.push_back(text("stride = [1, {0}]", shape[0]));
  return text("!xegpu.mem_desc<{0}{1}>", spell(shape, want.element),
              fields.empty()
                  ? ""
                  : ", #xegpu.mem_layout<" + llvm::join(fields, ", ") + ">");
}

void KernelWriter::storeMatrix(const Want &want, const std::string &place,
                               const std::string &type) {
  Operand value = produce(want);
  write(text("xegpu.store_matrix {0}, {1} <{{layout = {2}}> : {3}, {4}",
             value.name, place, want.spread.str(), value.type.str(), type));
}

Made KernelWriter::viaSharedMemory(const Want &want) {
  if (want.spread.rank() != 2 || !mayWait ||
      !vocabulary.hasOp("xegpu.load_matrix"))
    return std::nullopt;
  int64_t margin = tape.pick<int64_t>({0, 2});
  Ints shape = want.spread.shape();
  std::string type = matrixType(want, margin), bytes = freshName(),
              name = freshName(),
              array = text("memref<{0}xi8, 3>",
                           (shape[0] + margin) * (shape[1] + margin) *
                               want.element.getIntOrFloatBitWidth() / 8);
  attributions.push_back(bytes + ": " + array);
  write(text("{0} = xegpu.create_mem_desc {1} : {2} -> {3}", name, bytes, array,
             type));
  name +=
      "[" + joinInts({tape.between(0, margin), tape.between(0, margin)}) + "]";
  storeMatrix(want.with(want.spread.redraw(tape)), name, type);
  write("gpu.barrier");
  Operand loaded =
      load("xegpu.load_matrix",
           {name + " <{layout = " + want.spread.str() + "}>", type}, want);
  if (!counters.empty())
    write("gpu.barrier");
  return loaded;
}

void KernelWriter::store(const Want &want) {
  bool hasBoth = vocabulary.hasOp("xegpu.load{}");
  if (want.spread.rank() == 2 && hasBoth &&
      tape.oneIn(suitsBlock(want) ? 10 : 2)) {
    std::string type = matrixType(want, 2), name = addArgument(type);
    return storeMatrix(
        want, name + "[" + joinInts({tape.between(0, 2), 1}) + "]", type);
  }
  if (!suitsBlock(want) || (hasBoth && tape.oneIn(6))) {
    Operand value = produce(want);
    Access access = chunks(want, /*isFull=*/tape.oneIn(2));
    return write(text("xegpu.store {0}, {1} : {2}, {3}", value.name,
                      access.operands, value.type.str(), access.types));
  }
  Operand value = produce(want);
  Access access = block(want);
  if (want.spread.isExclusive() && tape.oneIn(8))
    value = combine(want, value, load("xegpu.load_nd", access, want));
  write(text("xegpu.store_nd {0}, {1} : {2}, {3}", value.name, access.operands,
             value.type.str(), access.types));
}

} // namespace lockstep::xegpu
