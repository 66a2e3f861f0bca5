#include "generators/thlo/ProgramWriter.h"

#include "generators/Passes.h"

namespace lockstep::thlo {

using Kind = ValueType::Kind;

Dimension ProgramWriter::dimension(int64_t size) {
  return {size, tape.oneIn(hasOpenSizes ? 2 : 6)};
}

Dimensions ProgramWriter::dimensions(ArrayRef<int64_t> sizes) {
  return Dimensions(
      llvm::map_range(sizes, [&](int64_t size) { return dimension(size); }));
}

Ints ProgramWriter::anySizes(size_t rank, int64_t least) {
  Ints sizes(rank);
  for (int64_t &size : sizes)
    size = std::max<int64_t>(least, tape.oneIn(24) ? 0
                                    : rank > 2 ? tape.pick({2, 3, 1, 2})
                                               : tape.pick({2, 3, 1, 4, 3, 5}));
  return sizes;
}

ValueType staticOf(ValueType type) {
  for (Dimension &dimension : type.shape)
    dimension.isDynamic = false;
  return type;
}

Operand ProgramWriter::loosen(const Operand &value, const ValueType &type) {
  if (value.type == type)
    return value;
  return define(type, text("{0}.cast {1} to {2}",
                           type.kind == Kind::Tensor ? "tensor" : "memref",
                           withTypes(value), type.str()));
}

Operand ProgramWriter::leaf(const ValueType &type) {
  if (type.kind == Kind::Tensor && tape.oneIn(16))
    return loosen(constant(staticOf(type)), type);
  return hasOpenSizes ? argument(type) : loosen(argument(staticOf(type)), type);
}

Operand ProgramWriter::blank(const ValueType &type) {
  if (type.kind == Kind::MemRef || tape.oneIn(3))
    return leaf(type);
  SmallVector<Operand> sizes;
  for (Dimension dimension : type.shape)
    if (dimension.isDynamic)
      sizes.push_back(index(dimension.size));
  return define(type, "tensor.empty(" + namesOf(sizes) + ") : " + type.str());
}

Operand ProgramWriter::produce(const ValueType &type) {
  auto known = llvm::filter_to_vector(
      values, [&](const Operand &value) { return value.type == type; });
  if (!known.empty() && !avoidsPoison && tape.oneIn(3))
    return tape.pick(known);
  if (budget == 0)
    return values.emplace_back(leaf(type));
  --budget;
  unsigned onTensors = type.kind == Kind::Tensor, hasRank = type.rank() > 0;
  constexpr std::array makers{
      &ProgramWriter::transpose, &ProgramWriter::concatenate,
      &ProgramWriter::broadcast, &ProgramWriter::gather,
      &ProgramWriter::scatter,   &ProgramWriter::generic,
      &ProgramWriter::part,      &ProgramWriter::parallel};
  auto maker = makers[tape.weighted({4, 9 * hasRank, 6, 3, 1,
                                     avoidsPoison ? 0 : 5 * onTensors,
                                     2 * onTensors, onTensors * hasRank})];
  Operand result = (this->*maker)(type);
  return values.emplace_back(result);
}

std::vector<std::string> ProgramWriter::drawPasses(size_t rank, bool isTiled) {
  std::vector<std::string> passes;
  auto add = [&](std::string pass) {
    drawPass({{std::move(pass), 1}}, tape, vocabulary, passes);
  };
  if (isTiled) {
    Ints sizes(std::max<size_t>(rank, 1), 1);
    if (!tape.oneIn(3))
      for (int64_t &size : sizes)
        size = tape.pick({2, 1, 3, 2, 0, 8});
    add("gml-tiling{tile-sizes=" + joinInts(sizes, ",") + "}");
  }
  if (tape.oneIn(5))
    add("gml-compose-set-ops");
  if (!tape.oneIn(10))
    add("gml-fusion");
  if (tape.oneIn(3))
    add("gml-compose-set-ops");
  if (!hidesSets && tape.oneIn(4))
    add("gml-lower");
  if (passes.empty())
    add("gml-compose-set-ops");
  return passes;
}

Generated ProgramWriter::generate() {
  hasOpenSizes = tape.oneIn(6);
  hasOpenNumbers = tape.oneIn(hasOpenSizes ? 2 : 32);
  hidesSets = tape.oneIn(8);
  budget = tape.pick<unsigned>({1, 2, 1, 2, 3, 3, 4, 6});
  size_t rank = tape.pick<size_t>({1, 2, 2, 1, 2, 3, 2, 1, 3, 0});
  ValueType type{Kind::Tensor, dimensions(anySizes(rank, 0)), anyElement()};

  enum Root : uint8_t { Tile, Point, Whole, Buffer };
  unsigned root = tape.weighted({8, 3, 5, 1});
  if (root == Buffer) {
    type.kind = Kind::MemRef;
    produce(type);
    std::vector<std::string> passes;
    drawPass({{"gml-lower", 1}}, tape, vocabulary, passes);
    return {finish({}), passes};
  }
  SmallVector<Operand> results{root == Whole ? produce(type)
                               : root == Tile
                                   ? part(type)
                                   : part(ValueType::scalar(type.element))};
  // What is returned too has to outlive its fusion.
  if (!values.empty() && tape.oneIn(8))
    results.push_back(tape.pick(values));
  if (Operand sized = results.back(); sized.type.rank() > 0 && tape.oneIn(8))
    results.push_back(define(ValueType::scalar(builder.getIndexType()),
                             text("tensor.dim {0}, {1} : {2}", sized.name,
                                  index(tape.below(sized.type.rank())).name,
                                  sized.type.str())));
  results.append(answers);
  return {finish(results), drawPasses(rank, /*isTiled=*/root == Whole)};
}

Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context) {
  return ProgramWriter(tape, vocabulary, context).generate();
}

} // namespace lockstep::thlo
