// The ops whose name says what they compute.

#include "generators/linalg/ProgramWriter.h"

namespace lockstep::linalg {

using Row = NamedOpRow;

void ProgramWriter::chooseMaps(Instance &instance, const ValueType &type) {
  const Row &row = *instance.row;
  SmallVector<AffineMap> &maps = instance.options.maps;
  if (!row.isRankFree()) {
    maps = row.maps(&context, {}, row.defaults());
    AffineExpr k = builder.getAffineDimExpr(row.loops.find('k'));
    // At most one input is broadcast, so that each loop keeps an extent.
    unsigned broadcast = tape.below(8);
    for (unsigned input : {0, 1})
      if (unsigned batch = row.loops.contains('b'); input != broadcast)
        maps[input] = tape.oneIn(2) ? maps[input] : swapped(maps[input], batch);
      else if (batch && tape.oneIn(2))
        maps[input] = maps[input].dropResult(0);
      else
        maps[input] = AffineMap::get(row.loops.size(), 0, k);
    return;
  }
  if (row.family == Family::Pointwise) {
    auto rank = static_cast<unsigned>(type.rank());
    for (bool &isScalar : instance.isScalar) {
      maps.push_back(anyInputMap(rank));
      isScalar = maps.back().getNumResults() == 0 && tape.oneIn(2);
    }
    AffineMap identity = builder.getMultiDimIdentityMap(rank);
    maps.push_back(tape.oneIn(4) ? shuffled(identity) : identity);
    return;
  }
  // linalg.contract: either input may lack a loop of the init.
  unsigned numLoops = type.rank() + 1 + tape.oneIn(4);
  AffineMap all = builder.getMultiDimIdentityMap(numLoops);
  std::array<Ints, 2> missing;
  for (int64_t loop : llvm::seq(std::ssize(type.shape)))
    for (Ints &loops : missing)
      if (tape.oneIn(3))
        loops.push_back(loop);
  maps = {shuffled(all.dropResults(missing[0])),
          shuffled(all.dropResults(missing[1])),
          shuffled(all.getSliceMap(0, type.rank()))};
}

std::optional<Instance> ProgramWriter::instantiate(const ValueType &type,
                                                   ArrayRef<Family> families) {
  Family family = tape.pick(families);
  SmallVector<const Row *> rows;
  for (const Row &row : namedOps())
    if (row.family == family && vocabulary.hasOp(row.name) &&
        (row.isRankFree() ||
         row.operands.rsplit(',').second.size() == type.rank()))
      // A row with attributes stands for many ops.
      rows.append(row.has(Row::KindAttribute)                        ? 20
                  : row.has(Row::MapsAttribute) && !row.isRankFree() ? 4
                                                                     : 1,
                  &row);
  if (rows.empty())
    return std::nullopt;
  const Row &row = *tape.pick(rows);
  bool hasAttributes = vocabulary.hasOp(row.name.str() + "{}");

  NamedOpOptions options = row.defaults();
  if (row.has(Row::KindAttribute))
    options.kind = static_cast<Kind>(tape.below(getMaxEnumValForKind() + 1));
  if (row.has(Row::CastAttribute) && hasAttributes && tape.oneIn(3))
    options.cast = Cast::cast_unsigned;
  if (row.has(Row::WindowAttributes) && tape.oneIn(2))
    for (Ints *factors : {&options.strides, &options.dilations})
      while (factors->size() < row.numWindows())
        factors->push_back(tape.pick<int64_t>({1, 1, 2}));

  bool casts = family != Family::Pointwise && family != Family::Fill;
  SmallVector<Type> elements(row.numInputs(options.kind),
                             casts ? inputElement(type.element) : type.element);
  if (casts && tape.oneIn(6))
    elements.back() = inputElement(type.element);
  if (family == Family::Pointwise && options.kind == Kind::select)
    elements[0] = builder.getI1Type();
  elements.push_back(type.element);
  std::optional<NamedBody> body =
      expectedToStdOptional(NamedBody::get(row, options, elements));
  // A contraction's verifier looks through casts of one op only.
  auto isCompound = [](const NamedBody::Step &step) {
    return step.op == "complex.create";
  };
  if (!body ||
      (family == Family::Contraction && llvm::any_of(body->steps, isCompound)))
    return std::nullopt;

  bool divides =
      isa<IntegerType>(type.element) &&
      (options.kind == Kind::div || options.kind == Kind::div_unsigned);
  Instance instance{
      &row,   options, *body, {}, SmallVector<bool>(elements.size() - 1),
      divides};
  Ints ranks(elements.size(), std::ssize(type.shape));
  for (auto [input, isScalar] : llvm::enumerate(instance.isScalar)) {
    isScalar = family == Family::Fill || (row.isQuantized() && input >= 2) ||
               (row.isRankFree() && !row.isCategory() && tape.oneIn(12));
    ranks[input] *= !isScalar;
  }
  bool needsMaps = row.isCategory() && family == Family::Contraction;
  if (needsMaps ||
      (row.has(Row::MapsAttribute) && hasAttributes && tape.oneIn(2)))
    chooseMaps(instance, type);
  instance.nest.maps = row.maps(&context, ranks, instance.options);
  instance.nest.iterators = row.iterators(instance.nest.maps);
  return instance;
}

SmallVector<Operand> ProgramWriter::inputsOf(const Instance &instance,
                                             const ValueType &type) {
  SmallVector<ValueType> types = operandTypes(instance.nest, type);
  SmallVector<Operand> inputs;
  for (auto [input, isScalar] : llvm::enumerate(instance.isScalar)) {
    Type element = instance.body.arguments[input];
    ValueType wanted =
        isScalar ? ValueType::scalar(element) : types[input].with(element);
    // Only these ops let a `?` meet a static size.
    if (hasDynamicSizes && wanted.rank() > 0 && tape.oneIn(4))
      wanted.shape[tape.below(wanted.rank())].isDynamic ^= true;
    inputs.push_back(instance.divides && input == 1 ? argument(wanted)
                                                    : operand(wanted));
  }
  return inputs;
}

std::string spellAttributes(const Row &row, const NamedOpOptions &options) {
  std::string spelling;
  if (row.has(Row::KindAttribute))
    spelling += text(" kind=#linalg.elementwise_kind<{0}>",
                     stringifyKind(options.kind));
  if (!options.maps.empty())
    spelling += " indexing_maps = " + spell(options.maps);
  if (options.cast != row.defaults().cast)
    spelling += " {cast = #linalg.type_fn<cast_unsigned>}";
  if (!options.strides.empty())
    spelling += text(" {{dilations = dense<[{0}]> : tensor<{2}xi64>, strides = "
                     "dense<[{1}]> : tensor<{2}xi64>}",
                     joinInts(options.dilations), joinInts(options.strides),
                     options.strides.size());
  return spelling;
}

std::optional<Operand> ProgramWriter::writeNamed(const ValueType &type,
                                                 ArrayRef<Family> families) {
  std::optional<Instance> instance = instantiate(type, families);
  if (!instance)
    return std::nullopt;
  const Row &row = *instance->row;
  contents.hasNamed = true;
  contents.hasElementwise |= row.has(Row::KindAttribute);
  contents.hasPointwise |= row.family == Family::Pointwise && !row.isCategory();
  SmallVector<Operand> inputs = inputsOf(*instance, type);
  bool isRead =
      llvm::is_contained(instance->nest.iterators, Iterator::reduction);
  bool isInPlace = row.isRankFree() && instance->options.maps.empty() &&
                   inputs[0].type == type && tape.oneIn(4);
  Operand output = isInPlace ? inputs[0] : init(type, isRead);
  return writeOp(row.name + spellAttributes(row, instance->options), inputs,
                 output, "");
}

std::optional<Operand> ProgramWriter::makePointwise(const ValueType &type) {
  return writeNamed(type, Family::Pointwise);
}

std::optional<Operand> ProgramWriter::makeCopyOrFill(const ValueType &type) {
  return writeNamed(type, {Family::Fill, Family::Copy});
}

std::optional<Operand> ProgramWriter::makeReducing(const ValueType &type) {
  return writeNamed(type, {Family::Contraction, Family::Convolution,
                           Family::Convolution, Family::Pooling});
}

std::optional<Operand> ProgramWriter::makeTranspose(const ValueType &type) {
  // Below rank 2 there is nothing to permute, so those are rare.
  if (type.rank() < 2 && !tape.oneIn(type.rank() == 0 ? 250 : 12))
    return std::nullopt;
  Ints permutation = tape.permutation(type.rank());
  Dimensions shape(type.rank());
  for (auto [dimension, source] : llvm::zip(type.shape, permutation))
    shape[source] = dimension;
  contents.hasNamed = contents.hasMove = true;
  Operand input = operand(type.with(shape));
  return writeOp("linalg.transpose", input, init(type, /*isRead=*/false),
                 " permutation = [" + joinInts(permutation) + "]",
                 /*spellsResults=*/false);
}

std::optional<Operand> ProgramWriter::makeBroadcast(const ValueType &type) {
  Ints added = tape.permutation(type.rank());
  added.truncate(tape.below(type.rank() + 1));
  if (!tape.oneIn(4))
    llvm::sort(added);
  Dimensions shape;
  for (auto [d, dimension] : llvm::enumerate(type.shape))
    if (!llvm::is_contained(added, static_cast<int64_t>(d)))
      shape.push_back(dimension);
  contents.hasNamed = contents.hasMove = true;
  Operand input = operand(type.with(shape));
  return writeOp("linalg.broadcast", input, init(type, /*isRead=*/false),
                 " dimensions = [" + joinInts(added) + "]",
                 /*spellsResults=*/false);
}

} // namespace lockstep::linalg
