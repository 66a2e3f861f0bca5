#include "reference/shard/Placement.h"

namespace lockstep::shard {

static constexpr Reading unsignedExtrema{
    "a collective's min and max take integers as unsigned",
    /*changesValues=*/true};

Sharding constantSharding(Value value, size_t rank, Operation *user) {
  if (std::optional<Sharding> sharding = Sharding::of(value, rank))
    return *sharding;
  throw Halt(Halt::Cause::Unsupported,
             "a sharding that is not constant is not supported", user);
}

Sharding constantSharding(ShardOp annotation) {
  return constantSharding(annotation.getSharding(),
                          annotation.getType().getRank(), annotation);
}

Grid::Grid(GridOp op) : shape(op.getShape()) {
  for (auto [axis, size] : llvm::enumerate(shape))
    if (ShapedType::isDynamic(size))
      size = axis % 2 == 0 ? 2 : 3;
}

static Ints pick(ArrayRef<int64_t> values, AxesRef axes) {
  return Ints(
      llvm::map_range(axes, [&](int16_t axis) { return values[axis]; }));
}

Ints Grid::sizesOf(AxesRef axes) const { return pick(shape, axes); }

int64_t Grid::rankOf(int64_t device, AxesRef axes) const {
  return linearize(pick(delinearize(device, shape), axes), sizesOf(axes));
}

Ints Grid::groupOf(int64_t device, AxesRef axes) const {
  Ints group, coordinates = delinearize(device, shape);
  forEachPosition(sizesOf(axes), [&](ArrayRef<int64_t> inGroup) {
    for (auto [axis, coordinate] : llvm::zip(axes, inGroup))
      coordinates[axis] = coordinate;
    group.push_back(linearize(coordinates, shape));
  });
  return group;
}

std::string Grid::nameOf(int64_t device) const {
  return "device (" + joinInts(delinearize(device, shape)) + ")";
}

Term startOfPiece(Term whole, const Cut &cut, int64_t count, Term piece) {
  Term start = Term::index(0), n = Term::index(count);
  for (auto [number, boundary] : llvm::enumerate(cut.boundaries))
    start = select(same(piece, static_cast<int64_t>(number)),
                   Term::index(boundary), start);
  if (!cut.boundaries.empty())
    return start;
  // The last `whole % n` pieces are one longer.
  Term firstLonger = n - whole % n;
  return piece * (whole / n) +
         select(less(firstLonger, piece), piece - firstLonger, start);
}

Box::Box(IndexRef whole, const Sharding &sharding, int64_t device) {
  Grid grid(sharding.grid);
  for (auto [size, cut] : llvm::zip(whole, sharding.cuts)) {
    int64_t count = volume(grid.sizesOf(cut.axes)),
            rank = grid.rankOf(device, cut.axes);
    Term start = startOfPiece(size, cut, count, Term::index(rank)),
         end = startOfPiece(size, cut, count, Term::index(rank + 1));
    starts.push_back(cut.isSplit() ? start - Term::index(cut.low)
                                   : Term::index(0));
    sizes.push_back(
        cut.isSplit() ? end - start + Term::index(cut.low + cut.high) : size);
  }
}

Tensor partOf(Machine &machine, const Tensor &whole, const Sharding &sharding,
              int64_t device) {
  Box box(whole.shape(), sharding, device);
  std::optional<Tensor> outside;
  if (llvm::any_of(sharding.cuts, std::mem_fn(&Cut::hasHalo)))
    outside = machine.unspecified(box.sizes, whole.elementType());
  return machine.tabulate(box.sizes, whole.elementType(), [=](IndexRef local) {
    Index position;
    for (auto [index, start] : llvm::zip(local, box.starts))
      position.push_back(start + index);
    return outside ? select(contains(whole.shape(), position),
                            whole.at(position), outside->at(local))
                   : whole.at(position);
  });
}

/// Integers are taken as signed.
static Term convert(Term value, Sort sort) {
  if (value.sort() == sort || (!value.sort().isFloat() && !sort.isFloat()))
    return resize(value, sort, Prim::SExt);
  if (!sort.isFloat())
    throw Halt(Halt::Cause::Unsupported,
               "reducing floats into integers is not supported");
  return apply(value.sort().isFloat() ? Prim::FConvert : Prim::SIToFP, sort,
               value);
}

static Scalar combine(Reduction reduction, bool isUnsigned, const Scalar &a,
                      const Scalar &b) {
  using enum Reduction;
  bool isFloat = a.value.sort().isFloat();
  if (reduction == sum || reduction == average)
    return {a.value + b.value,
            a.isComplex() ? a.imaginary + b.imaginary : Term()};
  if (reduction == product && a.isComplex())
    return {a.value * b.value - a.imaginary * b.imaginary,
            a.value * b.imaginary + a.imaginary * b.value};
  if (reduction == product)
    return a.value * b.value;
  if (isUnsigned)
    return apply(reduction == max ? Prim::UMax : Prim::UMin, a.value, b.value);
  if ((reduction == max || reduction == min) && !a.isComplex())
    return apply(reduction == max ? (isFloat ? Prim::FMaximum : Prim::SMax)
                                  : (isFloat ? Prim::FMinimum : Prim::SMin),
                 a.value, b.value);
  if (isFloat)
    throw Halt(Halt::Cause::BrokenRule,
               text("a {0} reduction is not defined on this type",
                    stringifyReduction(reduction)));
  return apply(reduction == bitwise_and  ? Prim::And
               : reduction == bitwise_or ? Prim::Or
                                         : Prim::Xor,
               a.value, b.value);
}

Tensor reduceAll(Machine &machine, ArrayRef<Datum> tensors, Reduction reduction,
                 Type elementType) {
  if (reduction == Reduction::generic && tensors.size() > 1)
    return machine.unspecified(tensors[0].shape(), elementType);
  bool isUnsigned =
      (reduction == Reduction::max || reduction == Reduction::min) &&
      elementType.isIntOrIndex() && machine.takesAlternative(unsignedExtrema);
  return machine.tabulate(
      tensors[0].shape(), elementType,
      [=, &machine, tensors = Data(tensors)](IndexRef position) {
        Scalar total, reliability;
        for (auto [member, tensor] : llvm::enumerate(tensors)) {
          Scalar element = tensor.at(position);
          reliability.inherit(element);
          Scalar converted =
              Scalar::build(elementType, [&](Sort sort, bool isImaginary) {
                return isImaginary && !element.isComplex()
                           ? Term::of(sort, 0)
                           : convert(isImaginary ? element.imaginary
                                                 : element.value,
                                     sort);
              });
          total = member == 0
                      ? converted
                      : combine(reduction, isUnsigned, total, converted);
        }
        total = machine.reduced(total);
        if (Term count = total.value.like(std::ssize(tensors));
            reduction == Reduction::average)
          total = {total.value / count,
                   total.isComplex() ? total.imaginary / count : Term()};
        total.inherit(reliability);
        return total;
      });
}

} // namespace lockstep::shard
