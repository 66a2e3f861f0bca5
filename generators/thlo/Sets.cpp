// Tiles and points, and the ops that use them.

#include "generators/thlo/ProgramWriter.h"

namespace lockstep::thlo {

/// A superset grows no further than this.
static constexpr int64_t maxVolume = 64;
static constexpr const char *pointType = "!gml_st.point";

static std::string tileType(const Dimensions &shape) {
  auto sizes = llvm::map_to_vector(shape, [](Dimension dimension) {
    return dimension.isDynamic ? "?" : std::to_string(dimension.size);
  });
  return "!gml_st.tile<" + llvm::join(sizes, "x") + ">";
}

static std::string bracketed(ArrayRef<std::string> entries) {
  return "[" + llvm::join(entries, ", ") + "]";
}

std::string ProgramWriter::number(int64_t value) {
  if (hasOpenNumbers && tape.oneIn(3))
    return argument(ValueType::scalar(builder.getIndexType())).name;
  return tape.oneIn(4) ? index(value).name : std::to_string(value);
}

std::string ProgramWriter::sizeList(const Dimensions &shape) {
  return bracketed(llvm::map_to_vector(shape, [&](Dimension dimension) {
    if (!dimension.isDynamic)
      return std::to_string(dimension.size);
    return hasOpenSizes && hasOpenNumbers && tape.oneIn(2)
               ? argument(ValueType::scalar(builder.getIndexType())).name
               : index(dimension.size).name;
  }));
}

WrittenSet ProgramWriter::defineSet(std::string type, Ints extents,
                                    const Twine &op) {
  WrittenSet result{freshName(), std::move(type), std::move(extents)};
  write(result.name + " = " + op + result.type);
  if (!hidesSets || !tape.oneIn(3))
    return result;
  std::string inner = std::exchange(result.name, freshName());
  write(text("{0} = scf.execute_region -> {2} {{ scf.yield {1} : {2} }",
             result.name, inner, result.type));
  return result;
}

WrittenSet ProgramWriter::subset(const Dimensions &shape, bool isPoint,
                                 unsigned depth) {
  Ints outer(llvm::map_range(shape, std::mem_fn(&Dimension::size)));
  SmallVector<std::string> offsets, strides;
  for (int64_t &extent : outer) {
    int64_t size = extent, offset = tape.pick({0, 1, 2, 1, 3}),
            stride = tape.pick({1, 2, 1, 1, 2, 3, 1, 0});
    extent = offset + (size == 0 ? 0 : (size - 1) * stride + 1) + tape.below(3);
    if (volume(outer) > maxVolume)
      std::tie(extent, offset, stride) = std::tuple(size, 0, 1);
    offsets.push_back(number(offset));
    strides.push_back(isPoint ? "" : number(stride));
  }
  WrittenSet parent = set(dimensions(outer), /*isPoint=*/false, depth - 1);
  std::string op =
      isPoint ? text("gml_st.point {0} {1}", parent.name, bracketed(offsets))
              : text("gml_st.tile {0} {1} {2} {3}", parent.name,
                     bracketed(offsets), sizeList(shape), bracketed(strides));
  return defineSet(isPoint ? pointType : tileType(shape), parent.extents,
                   op + " : " + parent.type + " to ");
}

WrittenSet ProgramWriter::pickedSet(const Dimensions &shape, bool isPoint,
                                    unsigned depth) {
  bool drops = tape.oneIn(2);
  Ints dims = tape.permutation(shape.size() + drops), extents;
  Dimensions wider(dims.size(), {isPoint ? 1 : 2});
  dims.resize(shape.size());
  for (auto [dimension, d] : llvm::zip(shape, dims))
    wider[d] = dimension;
  WrittenSet source = set(wider, isPoint, depth - 1);
  for (int64_t d : dims)
    extents.push_back(source.extents[d]);
  return defineSet(isPoint ? pointType : tileType(shape), extents,
                   text("gml_st.{0}_dims {1}, [{2}] : {3} to ",
                        drops ? "drop" : "transpose", source.name,
                        joinInts(dims), source.type));
}

WrittenSet ProgramWriter::set(const Dimensions &shape, bool isPoint,
                              unsigned depth) {
  if (depth == 0)
    return defineSet(
        tileType(shape),
        Ints(llvm::map_range(shape, std::mem_fn(&Dimension::size))),
        "gml_st.space " + sizeList(shape) + " : ");
  return depth > (isPoint ? 1U : 0U) && tape.oneIn(5)
             ? pickedSet(shape, isPoint, depth)
             : subset(shape, isPoint, depth);
}

Operand ProgramWriter::read(const Operand &source, const WrittenSet &set,
                            const ValueType &type) {
  return define(type, text("gml_st.materialize {0}[{1}] : {2}[{3}]",
                           source.name, set.name, source.type.str(), set.type));
}

Operand ProgramWriter::part(const ValueType &type) {
  bool isPoint = type.kind == ValueType::Kind::Scalar;
  Dimensions shape =
      isPoint ? Dimensions(tape.pick<size_t>({1, 2, 2, 3, 1, 2, 2, 0}), {1})
              : type.shape;
  WrittenSet chosen = set(shape, isPoint, tape.pick<unsigned>({1, 1, 2, 2, 3}));
  if (!shape.empty() && tape.oneIn(6)) {
    StringRef question =
        isPoint ? "offset" : tape.pick<StringRef>({"offset", "stride", "size"});
    answers.push_back(
        define(ValueType::scalar(builder.getIndexType()),
               text("gml_st.{0} {1}[{2}] : {3}", question, chosen.name,
                    index(tape.below(shape.size())).name, chosen.type)));
  }
  return read(produce({ValueType::Kind::Tensor, dimensions(chosen.extents),
                       type.element}),
              chosen, type);
}

/// Copies some of a tensor into another, in runs, combs or points along one
/// dimension.
Operand ProgramWriter::parallel(const ValueType &type) {
  Operand source = produce(type), dest = produce(type);
  WrittenSet space = set(type.shape, /*isPoint=*/false, 0);
  size_t axis = tape.below(type.rank());
  int64_t extent = type.shape[axis].size, width = tape.between(1, 3);
  bool isComb = tape.oneIn(3),
       isPoint = !isComb && type.rank() == 1 && tape.oneIn(2);
  std::string result = freshName(), i = freshName(),
              lower = index(tape.oneIn(4)).name,
              upper = index(isComb ? std::min(width, extent) : extent).name,
              step = index(isComb ? 1 : width).name;
  write(text("{0} = gml_st.parallel ({1}) = ({2}) to ({3}) step ({4}) {{",
             result, i, lower, upper, step));

  ValueType number = ValueType::scalar(builder.getIndexType()), piece = type;
  Operand left = define(number, text("arith.subi {0}, {1} : index",
                                     index(extent).name, i)),
          size = define(number, text("arith.{0} {1}, {2} : index",
                                     isComb ? "ceildivui" : "minui", left.name,
                                     index(width).name));
  SmallVector<std::string> offsets(type.rank(), "0"), strides(type.rank(), "1"),
      sizes;
  for (auto [d, dimension] : llvm::enumerate(piece.shape)) {
    dimension.isDynamic = d == axis;
    sizes.push_back(d == axis ? size.name : std::to_string(dimension.size));
  }
  offsets[axis] = i;
  strides[axis] = std::to_string(isComb ? width : 1);
  WrittenSet chosen =
      isPoint ? defineSet(pointType, {},
                          text("gml_st.point {0} [{1}] : {2} to ", space.name,
                               i, space.type))
              : defineSet(tileType(piece.shape), {},
                          text("gml_st.tile {0} {1} {2} {3} : {4} to ",
                               space.name, bracketed(offsets), bracketed(sizes),
                               bracketed(strides), space.type));
  Operand yielded =
      read(source, chosen, isPoint ? ValueType::scalar(type.element) : piece);
  write(text("gml_st.set_yield {0} into {1}[{2}] : {3} into {4}[{5}]",
             yielded.name, dest.name, chosen.name, yielded.type.str(),
             type.str(), chosen.type));
  write("} : " + type.str());
  return {result, type};
}

} // namespace lockstep::thlo
