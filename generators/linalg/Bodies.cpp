// The ops that have a body of their own: generic, map and reduce.

#include "dialects/linalg/Structured.h"
#include "generators/linalg/ProgramWriter.h"

namespace lockstep::linalg {

static void declare(ScalarWriter &body, ArrayRef<Operand> operands) {
  for (const Operand &operand : operands)
    body.parameter(operand.type.element);
}

Operand ProgramWriter::writeGeneric(const Nest &nest, ArrayRef<Operand> inputs,
                                    ArrayRef<Operand> inits,
                                    const ScalarWriter &body,
                                    ArrayRef<Operand> yielded) {
  contents.hasGeneric = true;
  auto iterators = llvm::map_to_vector(nest.iterators, [](Iterator iterator) {
    return '"' + stringifyIterator(iterator).str() + '"';
  });
  return writeOp(
      "linalg.generic {indexing_maps = " + spell(nest.maps) +
          ", iterator_types = [" + llvm::join(iterators, ", ") + "]}",
      inputs, inits,
      " {\n  ^bb0(" + body.declarations() + "):\n" + body.finish(yielded));
}

std::optional<Operand> ProgramWriter::makeGeneric(const ValueType &type) {
  unsigned numReductions = tape.pick<unsigned>({0, 0, 0, 0, 1, 1, 2});
  AffineMap initMap = anyInitMap(type, numReductions);
  unsigned numLoops = initMap.getNumDims();
  Nest nest{
      {}, SmallVector<Iterator>(numLoops - numReductions, Iterator::parallel)};
  nest.iterators.append(numReductions, Iterator::reduction);
  for (unsigned left = tape.pick<unsigned>({1, 2, 2, 1, 3, 0}); left > 0;
       --left)
    nest.maps.push_back(anyInputMap(numLoops));
  nest.maps.push_back(initMap);
  if (!findLoopSources(nest.maps, numLoops))
    nest.maps.insert(nest.maps.begin(),
                     builder.getMultiDimIdentityMap(numLoops));
  size_t numInputs = nest.maps.size() - 1;
  bool hasSecondResult = tape.oneIn(6);
  if (hasSecondResult)
    nest.maps.insert(nest.maps.end() - 1,
                     tape.oneIn(3) && initMap.isProjectedPermutation()
                         ? shuffled(initMap)
                         : initMap);

  SmallVector<ValueType> types = operandTypes(nest, type);
  SmallVector<Operand> inputs, inits;
  for (const ValueType &shape : ArrayRef(types).take_front(numInputs)) {
    Type element = tape.oneIn(3) ? inputElement(type.element) : type.element;
    inputs.push_back(operand(shape.rank() == 0 && tape.oneIn(2)
                                 ? ValueType::scalar(element)
                                 : shape.with(element)));
  }
  bool readsInits = numReductions > 0 ? !tape.oneIn(12) : tape.oneIn(6);
  if (hasSecondResult)
    inits.push_back(
        init(types[numInputs].with(inputElement(type.element)), readsInits));
  inits.push_back(init(type, readsInits));

  ScalarWriter body(*this);
  body.numLoops = numLoops;
  declare(body, inputs);
  SmallVector<Operand> used;
  for (const Operand &parameter : body.parameters)
    if (!tape.oneIn(10))
      used.push_back(parameter);
  SmallVector<Operand> yielded;
  for (const Operand &output : inits)
    yielded.push_back(body.expression(used, output.type.element));
  // Declared last, the inits cannot have come up as leaves.
  declare(body, inits);
  if (readsInits)
    for (auto [element, accumulator] :
         llvm::zip(yielded, ArrayRef(body.parameters).drop_front(numInputs)))
      element = body.accumulate(accumulator, element);
  return writeGeneric(nest, inputs, inits, body, yielded);
}

std::optional<Operand> ProgramWriter::makeMap(const ValueType &type) {
  contents.hasNamed = true;
  bool isShort = tape.oneIn(2);
  SmallVector<Operand> inputs(isShort ? 2 : tape.pick<unsigned>({1, 2, 0, 3}));
  for (Operand &input : inputs)
    input = operand(isShort ? type : type.with(inputElement(type.element)));
  Operand output = init(type, /*isRead=*/false);
  if (isShort)
    return writeOp("linalg.map { " +
                       tape.pick(ScalarWriter::binaryOps(type.element)) + " }",
                   inputs, output, "",
                   /*spellsResults=*/false);
  ScalarWriter body(*this);
  body.numLoops = type.rank();
  declare(body, inputs);
  Operand yielded =
      body.expression(SmallVector<Operand>(body.parameters), type.element);
  declare(body, output);
  return writeOp("linalg.map", inputs, output,
                 " (" + body.declarations() + ") {\n" + body.finish(yielded),
                 /*spellsResults=*/false);
}

std::optional<Operand> ProgramWriter::makeReduce(const ValueType &type) {
  contents.hasNamed = true;
  size_t rank = type.rank() + tape.pick<size_t>({1, 1, 2, 0});
  Ints dimensions = tape.permutation(rank);
  dimensions.truncate(rank - type.rank());
  llvm::sort(dimensions);
  Dimensions shape = type.shape, added = extend(shape, rank);
  for (int64_t d : dimensions)
    shape.insert(shape.begin() + d, added.pop_back_val());

  bool isShort = tape.oneIn(2);
  SmallVector<Operand> inputs, inits;
  for (unsigned left = 1 + (!isShort && tape.oneIn(3)); left > 0; --left) {
    Type element = left > 1 ? anyElement() : type.element;
    inputs.push_back(operand(
        type.with(shape).with(isShort ? element : inputElement(element))));
    inits.push_back(init(type.with(element), /*isRead=*/true));
  }
  std::string list = " dimensions = [" + joinInts(dimensions) + "]";
  if (isShort)
    return writeOp("linalg.reduce { " +
                       tape.pick(ScalarWriter::binaryOps(type.element)) + " }",
                   inputs, inits, list,
                   /*spellsResults=*/false);
  ScalarWriter body(*this);
  declare(body, inputs);
  SmallVector<Operand> yielded;
  for (auto [i, output] : llvm::enumerate(inits))
    yielded.push_back(
        body.expression(Operand(body.parameters[i]), output.type.element));
  declare(body, inits);
  for (auto [element, accumulator] :
       llvm::zip(yielded, ArrayRef(body.parameters).drop_front(inputs.size())))
    element = body.accumulate(accumulator, element);
  return writeOp("linalg.reduce", inputs, inits,
                 list + " (" + body.declarations() + ") {\n" +
                     body.finish(yielded),
                 /*spellsResults=*/false);
}

} // namespace lockstep::linalg
