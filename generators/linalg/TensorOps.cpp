// The ops of other dialects that linalg's patterns fold with or move across.

#include "generators/linalg/ProgramWriter.h"

namespace lockstep::linalg {

namespace {
/// A strided box in a larger shape.
struct Box {
  Ints offsets, sizes, strides;

  std::string str() const {
    return text("[{0}] [{1}] [{2}]", joinInts(offsets), joinInts(sizes),
                joinInts(strides));
  }
};
} // namespace

static bool isPlain(const ValueType &type) {
  return type.rank() > 0 && type.isStatic();
}

std::optional<Operand> ProgramWriter::makeCast(const ValueType &type) {
  if (type.rank() == 0)
    return std::nullopt;
  ValueType from = type;
  from.shape[tape.below(type.rank())].isDynamic ^= true;
  Operand source = operand(from);
  return define(type, "tensor.cast " + withTypes(source) + " to " + type.str());
}

std::optional<Operand> ProgramWriter::makeSlice(const ValueType &type) {
  if (!isPlain(type))
    return std::nullopt;
  Box box{Ints(type.rank(), 0), type.sizes(), Ints(type.rank(), 1)};
  ValueType whole = type;
  unsigned d = tape.below(type.rank());
  box.offsets[d] = tape.below(3);
  box.strides[d] += tape.oneIn(3);
  whole.shape[d].size = box.offsets[d] + box.sizes[d] * box.strides[d];
  Operand source = operand(whole);
  return define(type, text("tensor.extract_slice {0}{1} : {2} to {3}",
                           source.name, box.str(), whole.str(), type.str()));
}

std::optional<Operand> ProgramWriter::makeInsert(const ValueType &type) {
  if (!isPlain(type))
    return std::nullopt;
  Box box{{}, {}, Ints(type.rank(), 1)};
  ValueType part = type;
  for (Dimension &dimension : part.shape) {
    box.offsets.push_back(tape.below(dimension.size));
    box.sizes.push_back(
        dimension.size = tape.between(1, dimension.size - box.offsets.back()));
  }
  Operand source = operand(part), whole = operand(type);
  return define(type, text("tensor.insert_slice {0} into {1}{2} : {3} into {4}",
                           source.name, whole.name, box.str(), part.str(),
                           type.str()));
}

std::optional<Operand> ProgramWriter::makeReshape(const ValueType &type) {
  if (!isPlain(type))
    return std::nullopt;
  // Dimensions d and d + 1 of the longer shape are one of the shorter.
  bool expands = type.rank() > 1 && tape.oneIn(2);
  unsigned d = tape.below(type.rank() - expands);
  ValueType from = type;
  int64_t size = type.shape[d].size;
  if (expands) {
    from.shape[d + 1].size *= size;
    from.shape.erase(from.shape.begin() + d);
  } else {
    int64_t factor =
        size % 2 == 0 && !tape.oneIn(3) ? 2 : tape.pick<int64_t>({1, size});
    from.shape[d].size /= factor;
    from.shape.insert(from.shape.begin() + d, {factor});
  }
  SmallVector<std::string> groups;
  for (size_t i = 0; i < std::max(type.rank(), from.rank());
       i += i == d ? 2 : 1)
    groups.push_back(i == d ? text("[{0}, {1}]", i, i + 1) : text("[{0}]", i));
  Operand source = operand(from);
  return define(
      type,
      text("tensor.{0}_shape {1} [{2}]{3} : {4} into {5}",
           expands ? "expand" : "collapse", source.name,
           llvm::join(groups, ", "),
           expands ? " output_shape [" + joinInts(type.sizes()) + "]" : "",
           from.str(), type.str()));
}

std::optional<Operand> ProgramWriter::makePad(const ValueType &type) {
  if (!isPlain(type))
    return std::nullopt;
  Ints low, high;
  ValueType inner = type;
  for (Dimension &dimension : inner.shape)
    for (Ints *side : {&low, &high})
      dimension.size -= side->emplace_back(dimension.size > 1 && tape.oneIn(2));
  Operand source = operand(inner),
          padding = operand(ValueType::scalar(type.element));
  ScalarWriter body(*this);
  while (body.parameters.size() < type.rank())
    body.parameter(builder.getIndexType());
  return define(type, "tensor.pad " + source.name + " low[" + joinInts(low) +
                          "] high[" + joinInts(high) + "] {\n  ^bb0(" +
                          body.declarations() + "):\n    tensor.yield " +
                          withTypes(padding) + "\n  } : " + inner.str() +
                          " to " + type.str());
}

std::optional<Operand> ProgramWriter::makeConcat(const ValueType &type) {
  unsigned d = isPlain(type) ? tape.below(type.rank()) : 0;
  if (!isPlain(type) || type.shape[d].size < 2)
    return std::nullopt;
  ValueType first = type, second = type;
  first.shape[d].size = tape.between(1, type.shape[d].size - 1);
  second.shape[d].size -= first.shape[d].size;
  Operand a = operand(first), b = operand(second);
  return define(type,
                text("tensor.concat dim({0}) {1}, {2} : ({3}, {4}) -> {5}", d,
                     a.name, b.name, first.str(), second.str(), type.str()));
}

std::optional<Operand> ProgramWriter::makeArithmetic(const ValueType &type) {
  if (isa<ComplexType>(type.element))
    return std::nullopt;
  contents.hasTensorArithmetic = true;
  Operand a = operand(type), b = operand(type);
  return define(type, text("{0} {1}, {2} : {3}",
                           tape.pick(ScalarWriter::binaryOps(type.element)),
                           a.name, b.name, type.str()));
}

Operand ProgramWriter::observe(const Operand &result) {
  if (contents.isOnBuffers || !tape.oneIn(16))
    return result;
  if (result.type.rank() > 0 && tape.oneIn(3)) {
    Operand dimension = index(tape.below(result.type.rank()));
    return define(dimension.type, text("tensor.dim {0}, {1} : {2}", result.name,
                                       dimension.name, result.type.str()));
  }
  auto position =
      llvm::map_to_vector(result.type.shape, [&](Dimension dimension) {
        return index(tape.below(dimension.size)).name;
      });
  return define(ValueType::scalar(result.type.element),
                text("tensor.extract {0}[{1}] : {2}", result.name,
                     llvm::join(position, ", "), result.type.str()));
}

} // namespace lockstep::linalg
