#include "reference/Machine.h"

#include "reference/terms/Fold.h"
#include "reference/terms/Loop.h"
#include "reference/terms/TermArena.h"
#include "support/Random.h"

#include "llvm/Support/SaveAndRestore.h"

namespace lockstep {

static constexpr int64_t maxDeferred = 100'000;

void Machine::require(Term condition, Operation *op, StringRef otherwise) {
  if (condition.isTrue())
    return;
  Term when = path & !condition;
  if (when.isTrue()) {
    dependsOnRounding |= when.slack() > 0;
    throw Halt(Halt::Cause::Undefined, otherwise.str(), op);
  }
  if (!when.isFalse())
    hazards.push_back({when, op, otherwise});
}

Term Machine::rely(const Scalar &scalar, Operation *op) {
  if (Term unreliable = scalar.isUnreliable(); !unreliable.isFalse())
    require(!unreliable, op, "depends on poison or unspecified contents");
  if (scalar.value.slack() == 0)
    return scalar.value;
  dependsOnRounding = true;
  return scalar.value.withSlack(0, false);
}

Data Machine::under(Term condition, function_ref<Data()> work) {
  llvm::SaveAndRestore restore(path, path & condition);
  return work();
}

Data Machine::branch(Term condition, function_ref<Data()> ifTrue,
                     function_ref<Data()> ifFalse) {
  if (condition.isConstant())
    return condition.isTrue() ? ifTrue() : ifFalse();
  Data merged = under(condition, ifTrue);
  for (auto &&[result, other] : llvm::zip(merged, under(!condition, ifFalse)))
    result = select(condition, result, other);
  return merged;
}

void Machine::haltAtStepLimit() const {
  throw Halt(Halt::Cause::Limit,
             text("a run takes more than {0} steps", options.maxSteps));
}

bool Machine::isSmall(IndexRef shape) const {
  return !options.isShapesOnly && !options.isAnySize && isConstant(shape) &&
         volume(toInts(shape)) <= options.maxEagerSteps;
}

Tensor Machine::tabulate(IndexRef shape, Type elementType, Tensor::Rule rule,
                         bool isTotal) {
  if (!isSmall(shape) && (isTotal || options.isShapesOnly))
    return defer(shape, elementType, std::move(rule));
  spend(volume(toInts(shape)));
  return {shape, elementType,
          Tensor(shape, elementType, std::move(rule)).elements()};
}

Tensor Machine::defer(IndexRef shape, Type elementType, Tensor::Rule rule) {
  // Each may rest on the one before, and asking the last recurses through all.
  if (++numDeferred > maxDeferred)
    throw Halt(Halt::Cause::Limit,
               text("more than {0} large tensors are made", maxDeferred));
  return {shape, elementType,
          [this, rule = std::move(rule)](IndexRef position) {
            spend(1);
            return rule(position);
          }};
}

Tensor Machine::unspecified(IndexRef shape, Type elementType) {
  TermArena &arena = TermArena::current();
  std::array<uint64_t, 2> sources{};
  for (uint64_t &source : sources)
    source = options.isSymbolic ? arena.declare("unspecified")
                                : Random(options.seed, ++numUnspecified).next();
  return {
      shape, elementType,
      [=, &arena, isSymbolic = options.isSymbolic,
       shape = Index(shape)](IndexRef position) {
        Scalar garbage = Scalar::build(elementType, [&](Sort sort, bool part) {
          if (isSymbolic)
            return arena.read(sources[part], sort, position);
          Random random(sources[part], linearize(position, shape).toInt());
          return Term::of(sort, random.between(-100, 100));
        });
        garbage.unspecified = Term::boolean(true);
        return garbage;
      }};
}

MemRef Machine::allocate(MemRefType type, const Tensor &contents) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (type.getLayout().isIdentity())
    return MemRef::allocate(contents);
  if (failed(type.getStridesAndOffset(strides, offset)))
    throw Halt(Halt::Cause::Unsupported,
               text("the layout of {0} is not strided", type));

  // What the type leaves open gets gaps, so that ignoring it shows.
  MemRef view{nullptr, Term::index(ShapedType::isDynamic(offset) ? 1 : offset),
              Index(contents.shape()), toIndex(strides)};
  Term span = Term::index(1);
  for (bool isDynamic : {false, true})
    for (size_t d = strides.size(); d-- > 0;) {
      if (ShapedType::isDynamic(strides[d]) != isDynamic)
        continue;
      if (isDynamic)
        view.strides[d] = span + Term::index(1);
      else if (strides[d] < 0)
        throw Halt(Halt::Cause::Unsupported,
                   "negative strides are not supported");
      span = span + view.sizes[d] * view.strides[d];
    }
  view.buffer = std::make_shared<Buffer>(
      unspecified(view.offset + span, type.getElementType()));
  if (!options.isShapesOnly)
    view.assign(contents, Term::boolean(true));
  return view;
}

Scalar Machine::reduced(Scalar result) {
  for (Term *part : {&result.value, &result.imaginary}) {
    if (!part->sort().isFloat())
      continue;
    if (!part->isConstant()) {
      if (options.isAnySize)
        *part = mark(*part, Reduced);
      reductions.push_back(*part);
      continue;
    }
    // A neutral element more or less can change the sign of a zero.
    double zeroSlack = part->toDouble() == 0 ? ulp(Sort::f32(), 0) : 0;
    *part = part->withSlack(part->slack() + zeroSlack, /*isLoose=*/true);
  }
  return result;
}

} // namespace lockstep
