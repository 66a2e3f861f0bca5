// Programs on whole tensors, with a few annotations for propagation to start
// from. An op gets at most one demand, on its result or on one operand, so that
// demands never contradict each other.

#include "generators/shard/GridWriter.h"

namespace lockstep::shard {

namespace {
class AnnotatedWriter : public GridWriter {
public:
  using GridWriter::GridWriter;

  Generated generate();

private:
  /// An op's operands. If `isDemanded`, one of them carries the op's demand.
  SmallVector<Operand> operands(ArrayRef<ValueType> types, bool isDemanded);
  Operand operand(const ValueType &type);
  Operand produce(const ValueType &type, bool mustAnnotate);

  Operand makeTosa(const ValueType &type, bool isDemanded);
  Operand makePointwise(const ValueType &type, bool isDemanded);
  Operand makeMatmul(const ValueType &type, bool isDemanded);
  Operand makeGeneric(const ValueType &type, bool isDemanded);

  Operand tosaConstant(const ValueType &type, StringRef elements) {
    return define(
        type, text("\"tosa.const\"() {{values = dense<{0}> : {1}} : () -> {1}",
                   elements, type.str()));
  }
  Operand zero(Type element) {
    return tosaConstant({ValueType::Kind::Tensor, {{1}}, element},
                        isa<FloatType>(element) ? "0.0" : "0");
  }
  Operand writeTosa(StringRef op, ArrayRef<Operand> inputs,
                    const ValueType &type) {
    return define(type, text("tosa.{0} {1} : ({2}) -> {3}", op, namesOf(inputs),
                             typesOf(inputs), type.str()));
  }
  Operand writeLinalg(StringRef op, ArrayRef<Operand> all) {
    return writeStructured(op, all.drop_back(), all.back(), "")[0];
  }

  SmallVector<Operand> pool, secondResults;
  unsigned opsLeft = 1 + tape.weighted({5, 3, 2});
};
} // namespace

Operand AnnotatedWriter::operand(const ValueType &type) {
  auto known = llvm::filter_to_vector(
      pool, [&](const Operand &value) { return value.type == type; });
  switch (tape.weighted({10, known.empty() ? 0U : 4U, type.isStatic() ? 1U : 0U,
                         opsLeft > 0 ? 12U : 0U})) {
  case 0: {
    Operand value = argument(type);
    return pool.emplace_back(
        tape.oneIn(4) ? annotate(value, anySharding(type, tape.oneIn(4)),
                                 /*isForUsers=*/false)
                      : value);
  }
  case 1:
    return tape.pick(known);
  case 2:
    return tape.oneIn(3)
               ? tosaConstant(type, isa<FloatType>(type.element) ? "3.0" : "3")
               : constant(type);
  default:
    return produce(type, /*mustAnnotate=*/false);
  }
}

SmallVector<Operand> AnnotatedWriter::operands(ArrayRef<ValueType> types,
                                               bool isDemanded) {
  SmallVector<Operand> values;
  for (const ValueType &type : types)
    values.push_back(operand(type));
  if (Operand &value = values[tape.oneIn(2) ? tape.below(values.size()) : 0];
      isDemanded)
    value = annotate(value, anySharding(value.type, tape.oneIn(10)),
                     /*isForUsers=*/true);
  return values;
}

Operand AnnotatedWriter::makeTosa(const ValueType &type, bool isDemanded) {
  StringRef op =
      tape.pick<StringRef>({"add", "sub", "maximum", "abs", "mul", "minimum"});
  if (op == "mul" && !vocabulary.hasOp("tosa.mul{}"))
    op = "add";
  SmallVector<ValueType> types(op == "abs" ? 1 : 2, type);
  if (types.size() == 2 && type.rank() > 0 && type.isStatic() && tape.oneIn(4))
    types[tape.below(2)].shape[tape.below(type.rank())] = {1};
  SmallVector<Operand> inputs = operands(types, isDemanded);
  if (op == "mul")
    inputs.push_back(zero(builder.getI8Type()));
  return writeTosa(op, inputs, type);
}

Operand AnnotatedWriter::makePointwise(const ValueType &type, bool isDemanded) {
  StringRef op = tape.pick<StringRef>(
      {"linalg.add", "linalg.sub", "linalg.mul", "linalg.max", "arith"});
  SmallVector<Operand> all = operands({type, type}, isDemanded);
  if (op == "arith" && tape.oneIn(3))
    return define(type, text("{0} {1}, {2} : {3}",
                             tape.pick(ScalarWriter::combiners(type.element)),
                             all[0].name, all[1].name, type.str()));
  all.push_back(type.isStatic() && tape.oneIn(2)
                    ? define(type, "tensor.empty() : " + type.str())
                    : operand(type));
  return writeLinalg(op == "arith" ? "linalg.min" : op, all);
}

Operand AnnotatedWriter::makeMatmul(const ValueType &type, bool isDemanded) {
  ValueType a = type, b = type;
  a.shape.back() = b.shape.end()[-2] = anyDimension({type.shape.back(), {2}});
  if (type.rank() == 2 || !vocabulary.hasOp("tosa.matmul{}") ||
      type.element.isInteger() || !tape.oneIn(2))
    return writeLinalg(type.rank() == 2 ? "linalg.matmul"
                                        : "linalg.batch_matmul",
                       operands({a, b, type}, isDemanded));
  SmallVector<Operand> inputs = operands({a, b}, isDemanded);
  inputs.append(2, zero(type.element));
  return writeTosa("matmul", inputs, type);
}

/// Transposes, broadcasts and reduces, with any combiner and up to two results.
Operand AnnotatedWriter::makeGeneric(const ValueType &type, bool isDemanded) {
  Dimensions loops = type.shape;
  for (unsigned left = tape.pick<unsigned>({1, 0, 1, 0, 2});
       left > 0 && loops.size() < 4; --left)
    loops.push_back(anyDimension(Dimensions(ArrayRef(loops).take_back(2))));
  SmallVector<Ints> maps{
      tape.oneIn(3) ? tape.permutation(loops.size())
                    : llvm::to_vector<6>(llvm::seq(std::ssize(loops)))};
  if (tape.oneIn(3)) {
    maps.push_back(tape.permutation(loops.size()));
    maps.back().truncate(tape.below(loops.size() + 1));
  }
  size_t numInputs = maps.size(), numInits = 1 + tape.oneIn(8);
  maps.append(numInits, llvm::to_vector<6>(llvm::seq(std::ssize(type.shape))));
  auto loopNames = [](auto &&numbers) {
    return llvm::join(
        llvm::map_to_vector(
            numbers, [](int64_t loop) { return "d" + std::to_string(loop); }),
        ", ");
  };
  SmallVector<ValueType> types;
  SmallVector<std::string> spelled, iterators(type.rank(), "\"parallel\"");
  iterators.resize(loops.size(), "\"reduction\"");
  for (const Ints &map : maps) {
    types.push_back(type.with(Dimensions(
        llvm::map_range(map, [&](int64_t loop) { return loops[loop]; }))));
    spelled.push_back(text("affine_map<({0}) -> ({1})>",
                           loopNames(llvm::seq(std::ssize(loops))),
                           loopNames(map)));
  }
  SmallVector<Operand> all = operands(types, isDemanded), yielded;

  ScalarWriter body(*this);
  body.numLoops = loops.size();
  for (size_t input = 0; input < numInputs; ++input)
    body.parameter(type.element);
  Operand element = body.parameters[0];
  if (numInputs > 1)
    element = body.apply(tape.pick(ScalarWriter::combiners(type.element)),
                         {element, body.parameters[1]}, type.element);
  if (!loops.empty() && tape.oneIn(6))
    element = body.apply(ScalarWriter::combiners(type.element)[0],
                         {element, body.position(type.element)}, type.element);
  for (size_t init = 0; init < numInits; ++init) {
    Operand accumulator = body.parameter(type.element);
    yielded.push_back(loops.size() > type.rank() || tape.oneIn(3)
                          ? body.accumulate(accumulator, element)
                          : element);
  }
  SmallVector<Operand> results = writeStructured(
      "linalg.generic {indexing_maps = [" + llvm::join(spelled, ", ") +
          "], iterator_types = [" + llvm::join(iterators, ", ") + "]}",
      ArrayRef(all).take_front(numInputs), ArrayRef(all).take_back(numInits),
      " {\n  ^bb0(" + body.declarations() + "):\n" + body.finish(yielded));
  secondResults.append(results.begin() + 1, results.end());
  return results[0];
}

Operand AnnotatedWriter::produce(const ValueType &type, bool mustAnnotate) {
  using Self = AnnotatedWriter;
  static constexpr std::array makers{&Self::makeGeneric, &Self::makeTosa,
                                     &Self::makePointwise, &Self::makeMatmul};
  --opsLeft;
  enum : uint8_t { OnOperand, OnResult, Nowhere };
  unsigned demand = tape.weighted({3, 2, mustAnnotate ? 0U : 8U});
  Operand result =
      (this->*makers[tape.weighted(
                  {6, 3, 2, type.rank() >= 2 && type.rank() <= 3 ? 3U : 0U})])(
          type, demand == OnOperand);
  if (demand == OnResult)
    result = annotate(result, anySharding(type, tape.oneIn(10)),
                      /*isForUsers=*/false);
  return pool.emplace_back(result);
}

Generated AnnotatedWriter::generate() {
  ValueType type = anyTensor(tape.pick<size_t>({1, 2, 1, 2, 2, 3, 1, 0}));
  if (type.rank() > 0 && tape.oneIn(16))
    type.shape[0].isDynamic = true;
  SmallVector<Operand> results{produce(type, /*mustAnnotate=*/true)};
  results.append(secondResults);
  if (tape.oneIn(12))
    results.push_back(tape.pick(pool));

  std::vector<std::string> passes;
  drawPass(
      {{"sharding-propagation", 4, "func.func"},
       {"sharding-propagation{traversal=forward}", 1, "func.func"},
       {"sharding-propagation{traversal=backward}", 1, "func.func"},
       {"sharding-propagation{traversal=forward-backward}", 1, "func.func"}},
      tape, vocabulary, passes);
  drawPass({{"shard-partition", 1, "func.func"}}, tape, vocabulary, passes);
  if (tape.oneIn(5))
    drawPass({{"canonicalize", 2},
              {"test-grid-simplifications", 1},
              {"test-grid-all-slice-op-lowering", 1}},
             tape, vocabulary, passes);
  return finishWith(results, std::move(passes));
}

Generated generateAnnotated(Tape &tape, const Vocabulary &vocabulary,
                            MLIRContext &context) {
  return AnnotatedWriter(tape, vocabulary, context).generate();
}

} // namespace lockstep::shard
