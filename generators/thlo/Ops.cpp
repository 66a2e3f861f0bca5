// The ops that fusion looks into.

#include "generators/ScalarWriter.h"
#include "generators/thlo/ProgramWriter.h"

#include "llvm/Support/SaveAndRestore.h"

namespace lockstep::thlo {

static std::string listAttribute(StringRef name, ArrayRef<int64_t> entries) {
  return text("{0} = array<i64{1}{2}>", name, entries.empty() ? "" : ": ",
              joinInts(entries));
}

Operand ProgramWriter::writeThlo(StringRef name, ArrayRef<Operand> inputs,
                                 const Operand &init, const Twine &attributes) {
  auto typed = llvm::map_to_vector(
      inputs, [](const Operand &input) { return withTypes(input); });
  std::string op = text("thlo.{0} ins({1}) outs({2})", name,
                        llvm::join(typed, ", "), withTypes(init));
  if (std::string list = attributes.str(); !list.empty())
    op += " {" + list + "}";
  if (init.type.kind == ValueType::Kind::Tensor)
    return define(init.type, op);
  write(op);
  return init;
}

Operand ProgramWriter::concatenate(const ValueType &type) {
  size_t axis = tape.below(type.rank());
  Ints sizes = type.sizes();
  SmallVector<Operand> inputs;
  int64_t left = sizes[axis];
  for (int64_t count = tape.pick({2, 2, 3, 3, 1, 4}); count > 0; --count) {
    // The piece before is given again, if it fits.
    if (!inputs.empty() &&
        (count > 1 ? sizes[axis] <= left : sizes[axis] == left) &&
        tape.oneIn(2)) {
      inputs.push_back(Operand(inputs.back()));
    } else {
      sizes[axis] = count == 1      ? left
                    : tape.oneIn(2) ? tape.between(0, left)
                                    : left / count;
      inputs.push_back(produce(type.with(dimensions(sizes))));
    }
    left -= sizes[axis];
  }
  return writeThlo("concatenate", inputs, blank(type),
                   text("dimension = {0} : i64", axis));
}

Operand ProgramWriter::broadcast(const ValueType &type) {
  Ints dims = tape.permutation(type.rank()), sizes, expanding, nonexpanding;
  dims.resize(type.rank() - tape.below(std::min<size_t>(type.rank(), 2) + 1));
  for (int64_t d : dims) {
    bool expands = tape.oneIn(3);
    if (tape.oneIn(4))
      (expands ? expanding : nonexpanding).push_back(std::ssize(sizes));
    sizes.push_back(expands ? 1 : type.shape[d].size);
  }
  std::string attributes = listAttribute("broadcast_dimensions", dims);
  if (!expanding.empty())
    attributes += ", " + listAttribute("known_expanding_dimensions", expanding);
  if (!nonexpanding.empty())
    attributes +=
        ", " + listAttribute("known_nonexpanding_dimensions", nonexpanding);
  Operand input = produce(type.with(dimensions(sizes)));
  return writeThlo("dynamic_broadcast_in_dim", input, blank(type), attributes);
}

Operand ProgramWriter::transpose(const ValueType &type) {
  Ints permutation = tape.permutation(type.rank()), sizes(type.rank());
  for (auto [dimension, d] : llvm::zip(type.shape, permutation))
    sizes[d] = dimension.size;
  Operand input = produce(type.with(dimensions(sizes)));
  return writeThlo("transpose", input, blank(type),
                   listAttribute("permutation", permutation));
}

static std::string nest(ArrayRef<int64_t> shape, ArrayRef<int64_t> &entries) {
  if (shape.empty())
    return std::to_string(entries.consume_front());
  SmallVector<std::string> rows(shape[0]);
  for (std::string &row : rows)
    row = nest(shape.drop_front(), entries);
  return "[" + llvm::join(rows, ", ") + "]";
}

Operand ProgramWriter::indices(ValueType::Kind kind, Ints list,
                               ArrayRef<int64_t> table) {
  list.push_back(std::ssize(table));
  ValueType type{
      kind, dimensions(list),
      tape.pick<Type>({builder.getI64Type(), builder.getI32Type(),
                       builder.getIndexType(), builder.getI8Type()})};
  if (kind == ValueType::Kind::MemRef || volume(list) == 0 ||
      volume(list) > 64 || tape.oneIn(4)) {
    llvm::SaveAndRestore restore(avoidsPoison, true);
    return produce(type);
  }
  Ints entries;
  bool strays = tape.oneIn(5);
  for (int64_t i : llvm::seq(volume(list))) {
    int64_t extent = table[i % table.size()];
    entries.push_back(extent == 0 || (strays && tape.oneIn(3))
                          ? tape.pick<int64_t>({extent, -1, 99})
                          : tape.below(extent));
  }
  ArrayRef<int64_t> left = entries;
  ValueType fixed = staticOf(type);
  return loosen(define(fixed, text("arith.constant dense<{0}> : {1}",
                                   nest(list, left), fixed.str())),
                type);
}

Operand ProgramWriter::gather(const ValueType &type) {
  Ints table = anySizes(tape.pick<size_t>({1, 2, 1, 2, 1, 3, 2, 0}), 1);
  Operand input = produce(type.with(dimensions(table))),
          positions = indices(type.kind, type.sizes(), table);
  return writeThlo("gather", {input, positions}, blank(type));
}

Operand ProgramWriter::scatter(const ValueType &type) {
  Ints list = anySizes(tape.pick<size_t>({1, 1, 1, 2, 0}), 0);
  Operand updates = produce(type.with(dimensions(list))),
          positions = indices(type.kind, list, type.sizes());
  // A buffer that is written must not be an input too.
  return writeThlo("scatter", {positions, updates},
                   type.kind == ValueType::Kind::MemRef ? leaf(type)
                                                        : produce(type));
}

Operand ProgramWriter::generic(const ValueType &type) {
  // The result's loops in any order, and perhaps a reduction.
  bool reduces = tape.oneIn(5);
  size_t numLoops = type.rank() + reduces;
  Ints resultLoops = tape.permutation(numLoops), extents(numLoops);
  SmallVector<StringRef> iterators(numLoops, "\"parallel\"");
  if (reduces) {
    extents[resultLoops.back()] = anySizes(1, 0)[0];
    iterators[resultLoops.pop_back_val()] = "\"reduction\"";
  }
  for (auto [dimension, loop] : llvm::zip(type.shape, resultLoops))
    extents[loop] = dimension.size;

  SmallVector<std::string> maps;
  auto addMap = [&](ArrayRef<int64_t> loops) {
    auto names = [](ArrayRef<int64_t> list) {
      return list.empty() ? "" : "d" + joinInts(list, ", d");
    };
    maps.push_back(text("affine_map<({0}) -> ({1})>",
                        names(llvm::to_vector(llvm::seq<int64_t>(numLoops))),
                        names(loops)));
  };
  SmallVector<Operand> inputs;
  for (int64_t i : llvm::seq<int64_t>(tape.between(1, 2))) {
    Ints loops = tape.permutation(numLoops), sizes;
    // Only the first input is sure to give the reduction its extent.
    if (!loops.empty() && (i > 0 || !reduces) && tape.oneIn(3)) {
      loops.pop_back();
      if (!loops.empty() && tape.oneIn(4))
        loops.push_back(tape.pick(loops));
    }
    for (int64_t loop : loops)
      sizes.push_back(extents[loop]);
    addMap(loops);
    Type element = tape.oneIn(6) ? anyElement() : type.element;
    inputs.push_back(produce(type.with(dimensions(sizes)).with(element)));
  }
  addMap(resultLoops);
  bool readsInit = reduces || tape.oneIn(6);
  Operand init = readsInit ? produce(type) : blank(type);

  ScalarWriter body(*this);
  body.numLoops = numLoops;
  for (const Operand &input : inputs)
    body.parameter(input.type.element);
  Operand result =
      body.expression(SmallVector<Operand>(body.parameters), type.element);
  if (numLoops > 0 && tape.oneIn(4))
    result = body.binary(result, body.position(type.element));
  Operand old = body.parameter(type.element);
  if (readsInit)
    result = body.accumulate(old, result);
  return writeStructured(
      text("linalg.generic {{indexing_maps = [{0}], iterator_types = [{1}]}",
           llvm::join(maps, ", "), llvm::join(iterators, ", ")),
      inputs, init,
      " {\n  ^bb0(" + body.declarations() + "):\n" + body.finish(result))[0];
}

} // namespace lockstep::thlo
