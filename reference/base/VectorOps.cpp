// The ops of the vector dialect that work on values.

#include "reference/Meanings.h"
#include "reference/base/Combine.h"
#include "reference/base/Slices.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace lockstep {

namespace vector = mlir::vector;

/// Sets the next result, a vector or a scalar, to what `rule` gives.
static void yieldElements(Step &step, Tensor::Rule rule) {
  if (auto type = dyn_cast<mlir::VectorType>(step.op()->getResult(0).getType()))
    return step.yield(toIndex(type.getShape()), std::move(rule));
  step.yield(rule({}));
}

static Index indicesOf(ArrayAttr numbers) {
  return toIndex(mlir::extractFromIntegerArrayAttr<int64_t>(numbers));
}

//===----------------------------------------------------------------------===//
// Making and moving elements
//===----------------------------------------------------------------------===//

static void broadcast(vector::BroadcastOp, Step &step) {
  yieldElements(step, [source = step.operand(0)](IndexRef position) {
    Index from(position.take_back(source.shape().size()));
    for (auto [index, size] : llvm::zip(from, source.shape()))
      if (size == Term::index(1))
        index = Term::index(0);
    return source.at(from);
  });
}

static void transpose(vector::TransposeOp op, Step &step) {
  yieldElements(step, [source = step.operand(0),
                       order = op.getPermutation()](IndexRef position) {
    Index from(position.size());
    for (auto [index, d] : llvm::zip(position, order))
      from[d] = index;
    return source.at(from);
  });
}

static void shapeCast(vector::ShapeCastOp op, Step &step) {
  yieldElements(step, [source = step.operand(0),
                       shape = toIndex(op.getType().getShape())](IndexRef at) {
    return source.at(delinearize(linearize(at, shape), source.shape()));
  });
}

/// True where each index is less than its bound. A mask of rank 0 has one.
static void yieldMask(Step &step, const Data &bounds) {
  yieldElements(step, [=](IndexRef position) {
    Scalar bit = Term::boolean(true);
    for (auto [d, bound] : llvm::enumerate(bounds)) {
      bit.value &= less(position.empty() ? Term::index(0) : position[d],
                        bound.scalar().value);
      bit.inherit(bound.scalar());
    }
    return bit;
  });
}

/// Vectorizing under masks leaves it to the user to pick vectors that hold the
/// data. This comes up where, outside all loops, one does not.
static constexpr Reading dataFitsVectors{
    "dynamic sizes fit the vectors that a pass has masked",
    /*changesValues=*/true, /*isAssumption=*/true};

static void createMask(vector::CreateMaskOp op, Step &step) {
  Data bounds = step[op->getOperands()];
  if (llvm::any_of(op->getUsers(), llvm::IsaPred<vector::MaskOp>) &&
      !op->getParentOfType<mlir::LoopLikeOpInterface>())
    for (auto [size, bound] : llvm::zip(op.getType().getShape(), bounds))
      if (less(Term::index(size), bound.scalar().value).isTrue())
        step.machine.consulted.insert(&dataFitsVectors);
  yieldMask(step, bounds);
}

static void fromLanes(vector::FromElementsOp op, Step &step) {
  std::vector<Scalar> elements;
  for (unsigned i : llvm::seq(op->getNumOperands()))
    elements.push_back(step.operand(i).scalar());
  step.yield(Tensor(toIndex(op.getType().getShape()),
                    op.getType().getElementType(), std::move(elements)));
}

static void toElements(vector::ToElementsOp, Step &step) {
  for (const Scalar &element : step.operand(0).tensor().elements())
    step.yield(element);
}

static void shuffle(vector::ShuffleOp op, Step &step) {
  yieldElements(step, [first = step.operand(0), second = step.operand(1),
                       type = op.getType().getElementType(),
                       picks = op.getMask()](IndexRef position) {
    Index from(position);
    int64_t pick = picks[toInt(from[0], "a lane of a shuffle")];
    int64_t count = first.shape().empty() ? 1 : first.shape()[0].toInt();
    from[0] = Term::index(pick < count ? pick : pick - count);
    from.truncate(first.shape().size());
    return pick < 0 ? Scalar::poisonOf(type)
                    : (pick < count ? first : second).at(from);
  });
}

/// A position out of bounds gives poison.
static void extractLanes(vector::ExtractOp op, Step &step) {
  yieldElements(step,
                [source = step.operand(0).tensor(),
                 outer = step.indices(op.getMixedPosition())](IndexRef inner) {
                  Index position(outer);
                  position.append(inner.begin(), inner.end());
                  Scalar element = source.at(position);
                  element.poison |= !contains(source.shape(), position);
                  return element;
                });
}

static void insertLanes(vector::InsertOp op, Step &step) {
  yieldElements(
      step, [part = step.operand(0), whole = step.operand(1),
             outer = step.indices(op.getMixedPosition())](IndexRef position) {
        Scalar element = either(
            same(position.take_front(outer.size()), outer),
            [&] { return part.at(position.drop_front(outer.size())); },
            [&] { return whole.at(position); });
        element.poison |= !contains(whole.shape(), outer);
        return element;
      });
}

/// The verifiers allow no stride but 1.
static void extractStrided(vector::ExtractStridedSliceOp op, Step &step) {
  yieldElements(step,
                [whole = step.operand(0),
                 offsets = indicesOf(op.getOffsets())](IndexRef position) {
                  Index from(position);
                  for (auto [index, offset] : llvm::zip(from, offsets))
                    index = index + offset;
                  return whole.at(from);
                });
}

static void insertStrided(vector::InsertStridedSliceOp op, Step &step) {
  yieldElements(step, [part = step.operand(0), whole = step.operand(1),
                       offsets =
                           indicesOf(op.getOffsets())](IndexRef position) {
    Index from(position),
        sizes(position.size() - part.shape().size(), Term::index(1));
    llvm::append_range(sizes, part.shape());
    for (auto [index, offset] : llvm::zip(from, offsets))
      index = index - offset;
    return either(
        contains(sizes, from),
        [&] { return part.at(IndexRef(from).take_back(part.shape().size())); },
        [&] { return whole.at(position); });
  });
}

//===----------------------------------------------------------------------===//
// Reducing
//===----------------------------------------------------------------------===//

static Prim primOf(vector::CombiningKind kind, Type element) {
  using enum vector::CombiningKind;
  bool isFloat = isa<FloatType>(element);
  // clang-format off
  switch (kind) {
  case ADD:      return isFloat ? Prim::FAdd : Prim::Add;
  case MUL:      return isFloat ? Prim::FMul : Prim::Mul;
  case MINUI:    return Prim::UMin;
  case MINSI:    return Prim::SMin;
  case MINNUMF:  return Prim::FMinNum;
  case MAXUI:    return Prim::UMax;
  case MAXSI:    return Prim::SMax;
  case MAXNUMF:  return Prim::FMaxNum;
  case AND:      return Prim::And;
  case OR:       return Prim::Or;
  case XOR:      return Prim::Xor;
  case MINIMUMF: return Prim::FMinimum;
  case MAXIMUMF: return Prim::FMaximum;
  }
  // clang-format on
  llvm_unreachable("unknown combining kind");
}

/// `next` if the lane at `position` takes part, else `total`.
static Scalar ifActive(const std::optional<Tensor> &mask, IndexRef position,
                       const Scalar &next, const Scalar &total) {
  if (!mask)
    return next;
  Scalar bit = mask->at(position), chosen = select(bit.value, next, total);
  chosen.inherit(bit);
  return chosen;
}

/// The op inside takes its mask from the step.
static void masked(vector::MaskOp op, Step &step) {
  auto reduction = dyn_cast_if_present<vector::ReductionOp>(op.getMaskableOp());
  if (op.hasPassthru() || (reduction && !reduction.getAcc()))
    throw Halt(Halt::Cause::Unsupported,
               "a mask with a pass-through value, or on a reduction with no "
               "accumulator, is not supported",
               op);
  Closure body = step.region();
  body.mask = step[op.getMask()].tensor();
  step.yield(body({}));
}

/// Reduces the dimensions of operand 0 for which `isReduced` holds, starting
/// from operand 1 if there is one.
static void reduce(Step &step, vector::CombiningKind kind,
                   const SmallVector<bool> &isReduced) {
  Data operands = step[step.op()->getOperands()];
  Prim prim = primOf(kind, operands[0].tensor().elementType());
  Index inner;
  for (auto [size, reduced] : llvm::zip(operands[0].shape(), isReduced))
    if (reduced)
      inner.push_back(size);
  yieldElements(
      step, [=, mask = step.mask(), &machine = step.machine](IndexRef outer) {
        std::optional<Scalar> total;
        if (operands.size() > 1)
          total = operands[1].at(outer);
        machine.spend(volume(inner).toInt());
        forEachIndex(inner, [&](IndexRef point) {
          Index position;
          IndexRef kept = outer;
          for (bool reduced : isReduced)
            position.push_back((reduced ? point : kept).consume_front());
          Scalar element = operands[0].at(position);
          total = total ? ifActive(mask, position,
                                   combine(prim, *total, element), *total)
                        : element;
        });
        return machine.reduced(*total);
      });
}

/// Operands are converted to the accumulator's type, integers as signed.
static void contract(vector::ContractionOp op, Step &step) {
  if (op.getKind() != vector::CombiningKind::ADD)
    throw Halt(Halt::Cause::Unsupported,
               "only a contraction that adds is supported", op);
  if (llvm::any_of(op->getOperandTypes(), [&](Type type) {
        return isa<FloatType>(mlir::getElementTypeOrSelf(type)) !=
               isa<FloatType>(op.getLhsType().getElementType());
      }))
    throw Halt(Halt::Cause::Unsupported,
               "a contraction of integers with floats has no stated meaning",
               op);
  SmallVector<int64_t> bounds;
  op.getIterationBounds(bounds);
  SmallVector<AffineMap, 4> maps = op.getIndexingMapsArray();
  Ints kept(
      llvm::map_range(llvm::seq(maps[2].getNumResults()),
                      [&](unsigned d) { return maps[2].getDimPosition(d); }));
  for (int64_t loop : kept)
    bounds[loop] = 1;
  yieldElements(step, [=, operands = step[op->getOperands()],
                       mask = step.mask(),
                       &machine = step.machine](IndexRef position) {
    Scalar total = operands[2].at(position);
    machine.spend(volume(bounds));
    forEachIndex(toIndex(bounds), [&](IndexRef inner) {
      Index point(inner);
      for (auto [loop, index] : llvm::zip(kept, position))
        point[loop] = index;
      total =
          ifActive(mask, point,
                   multiplyAdd(total, operands[0].at(evaluate(maps[0], point)),
                               operands[1].at(evaluate(maps[1], point))),
                   total);
    });
    return machine.reduced(total);
  });
}

/// A second operand that is a scalar scales the first.
static void outerProduct(vector::OuterProductOp op, Step &step) {
  Type element = op.getResultVectorType().getElementType();
  yieldElements(step, [=, operands = step[op->getOperands()],
                       mask = step.mask(), kind = op.getKind(),
                       &machine = step.machine](IndexRef position) {
    Scalar product = combine(primOf(vector::CombiningKind::MUL, element),
                             operands[0].at(position.take_front()),
                             operands[1].at(position.drop_front()));
    if (operands.size() == 2)
      return ifActive(mask, position, product, Scalar::poisonOf(element));
    Scalar total = operands[2].at(position);
    return machine.reduced(ifActive(
        mask, position, combine(primOf(kind, element), total, product), total));
  });
}

void defineVector(Meanings &meanings) {
  meanings.define(broadcast);
  meanings.define(transpose);
  meanings.define(shapeCast);
  meanings.define(fromLanes);
  meanings.define(toElements);
  meanings.define(shuffle);
  meanings.define(extractLanes);
  meanings.define(insertLanes);
  meanings.define(extractStrided);
  meanings.define(insertStrided);
  meanings.define(contract);
  meanings.define(outerProduct);
  meanings.define(masked);
  meanings.define(+[](vector::StepOp, Step &step) {
    yieldElements(step, [](IndexRef position) { return Scalar(position[0]); });
  });
  meanings.define(createMask);
  meanings.define(+[](vector::ConstantMaskOp op, Step &step) {
    yieldMask(step, Data(llvm::map_range(op.getMaskDimSizes(), Term::index)));
  });
  meanings.define(+[](vector::MultiDimReductionOp op, Step &step) {
    reduce(step, op.getKind(), op.getReductionMask());
  });
  meanings.define(+[](vector::ReductionOp op, Step &step) {
    if (op.getFastmath() != arith::FastMathFlags::none)
      throw Halt(Halt::Cause::Unsupported,
                 "fast-math flags on vector.reduction are not supported", op);
    reduce(step, op.getKind(),
           SmallVector<bool>(op.getSourceVectorType().getRank(), true));
  });
  meanings.defineSynonym("vector.fma", "math.fma");
}

} // namespace lockstep
