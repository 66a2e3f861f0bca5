// Generics that are a named op written out, or very nearly. Whatever matcher
// recognizes that op meets a hit, or a miss in one small respect.

#include "generators/linalg/ProgramWriter.h"

namespace lockstep::linalg {

namespace {
/// One way in which a step of the body, or the final yield, goes astray.
enum class Slip : uint8_t {
  None,
  /// Another op of the same signature.
  Sibling,
  /// A unary op on one operand.
  Detour,
  /// Another value for one operand.
  Substitute,
  SwapOperands,
  Flags,
  /// The op comes before the casts of its operands, not after.
  HoistOverCasts,
};

class BodyCopier {
public:
  BodyCopier(const NamedBody &original, ScalarWriter &body, Tape &tape)
      : original(original), body(body), tape(tape), values(body.parameters) {}

  /// `slips` has one entry for each step, and one for the yield.
  Operand copy(ArrayRef<Slip> slips) {
    for (auto [step, slip] : llvm::zip(original.steps, slips))
      values.push_back(copy(step, slip));
    Operand result = values[original.result];
    disturb(result,
            slips.back() == Slip::Sibling ? Slip::Detour : slips.back());
    return result;
  }

private:
  void disturb(Operand &operand, Slip slip) {
    if (slip == Slip::Detour)
      operand = body.unary(operand);
    else if (slip == Slip::Substitute)
      operand = body.leaf(operand.type.element);
  }

  const NamedBody::Step *castBehind(unsigned value) const {
    if (value < original.arguments.size())
      return nullptr;
    const NamedBody::Step &step =
        original.steps[value - original.arguments.size()];
    bool isCast =
        step.operands.size() == 1 &&
        !ScalarWriter::casts(original.typeOf(step.operands[0]), step.type)
             .empty();
    return isCast ? &step : nullptr;
  }

  std::optional<Operand> hoist(const NamedBody::Step &step) {
    const NamedBody::Step *left = castBehind(step.operands.front()),
                          *right = castBehind(step.operands.back());
    if (step.operands.size() != 2 || !left || !right)
      return std::nullopt;
    Operand a = values[left->operands[0]], b = values[right->operands[0]];
    if (a.type != b.type ||
        !llvm::is_contained(ScalarWriter::binaryOps(a.type.element), step.op))
      return std::nullopt;
    return body.apply(left->op, body.apply(step.op, {a, b}, a.type.element),
                      step.type);
  }

  StringRef sibling(StringRef op, ArrayRef<Operand> operands, Type type) {
    Type from = operands.back().type.element;
    SmallVector<StringRef> siblings(ScalarWriter::casts(from, type));
    if (from == type && operands.size() <= 2)
      siblings.assign(operands.size() == 1 ? ScalarWriter::unaryOps(type)
                                           : ScalarWriter::binaryOps(type));
    llvm::erase(siblings, op);
    return siblings.empty() ? op : tape.pick(siblings);
  }

  Operand copy(const NamedBody::Step &step, Slip slip) {
    if (step.constant)
      return body.define(step.type, text("arith.constant {0}", step.constant));
    if (slip == Slip::HoistOverCasts)
      if (std::optional<Operand> hoisted = hoist(step))
        return *hoisted;
    auto operands = llvm::map_to_vector(
        step.operands, [&](unsigned value) { return values[value]; });
    disturb(operands[tape.below(operands.size())], slip);
    if (slip == Slip::SwapOperands && operands.size() > 1)
      std::swap(operands.end()[-1], operands.end()[-2]);
    return body.apply(
        slip == Slip::Sibling ? sibling(step.op, operands, step.type) : step.op,
        operands, step.type,
        /*mayHaveFlags=*/slip == Slip::Flags && step.op != "arith.select");
  }

  const NamedBody &original;
  ScalarWriter &body;
  Tape &tape;
  SmallVector<Operand> values;
};
} // namespace

/// Gives the loops new numbers, which changes nothing but the order of a sum.
static void renumberLoops(Nest &nest, AffineMap renaming) {
  for (AffineMap &map : nest.maps)
    map = map.compose(renaming);
  for (auto [loop, iterator] :
       llvm::enumerate(SmallVector<Iterator>(nest.iterators)))
    nest.iterators[renaming.getDimPosition(loop)] = iterator;
}

std::optional<Operand> ProgramWriter::makeNearMiss(const ValueType &type) {
  using enum Family;
  std::optional<Instance> instance = instantiate(
      type, {Contraction, Contraction, Contraction, Convolution, Convolution,
             Pooling, Pooling, Pointwise, Copy, Copy, Fill});
  if (!instance)
    return std::nullopt;
  Nest &nest = instance->nest;
  const NamedOpRow &row = *instance->row;
  // Under other maps a copy is a transpose or a broadcast, or close to one.
  if ((row.family == Copy || row.family == Fill) && tape.oneIn(2)) {
    nest.maps.back() = anyInitMap(type, /*numReductions=*/0);
    nest.iterators.resize(nest.maps.back().getNumDims());
    nest.maps.front() = anyInputMap(nest.iterators.size());
    if (instance->isScalar[0])
      nest.maps.front() = nest.maps.front().getSubMap({});
  }
  SmallVector<Slip> slips(instance->body.steps.size() + 1, Slip::None);
  for (unsigned left = tape.pick<unsigned>({0, 1, 1, 1, 2}); left > 0; --left)
    if (tape.oneIn(3))
      disturbMaps(nest);
    else if (!instance->divides)
      slips[tape.below(slips.size())] =
          tape.pick({Slip::Sibling, Slip::Sibling, Slip::Detour, Slip::Detour,
                     Slip::Substitute, Slip::SwapOperands, Slip::Flags,
                     Slip::HoistOverCasts});
  if (nest.iterators.size() > 1 && tape.oneIn(4))
    renumberLoops(
        nest, shuffled(builder.getMultiDimIdentityMap(nest.iterators.size())));

  SmallVector<Operand> inputs = inputsOf(*instance, type);
  Operand output =
      init(type,
           /*isRead=*/llvm::is_contained(nest.iterators, Iterator::reduction) ||
               llvm::is_contained(slips, Slip::Substitute));
  ScalarWriter body(*this);
  for (Type element : instance->body.arguments)
    body.parameter(element);
  Operand yielded = BodyCopier(instance->body, body, tape).copy(slips);
  if (inputs.size() > 1 && tape.oneIn(8)) {
    std::swap(inputs[0], inputs[1]);
    std::swap(nest.maps[0], nest.maps[1]);
    std::swap(body.parameters[0], body.parameters[1]);
  }
  return writeGeneric(nest, inputs, output, body, yielded);
}

} // namespace lockstep::linalg
