#include "oracles/gml_st/SetArguments.h"

#include "dialects/gml_st/GmlSt.h"
#include "reference/gml_st/Set.h"

namespace lockstep::gml_st {

/// A higher dimension of a point is taken to be out of range.
static constexpr int64_t maxPointRank = 64;

/// The lowest rank that the uses of `point` allow.
static int64_t leastRank(Value point) {
  int64_t rank = 0;
  for (OpOperand &use : point.getUses()) {
    Operation *user = use.getOwner();
    Ints dims(pickedBy(user).value_or(ArrayRef<int64_t>()));
    if (auto query = dyn_cast<OffsetOp>(user))
      dims.push_back(mlir::getConstantIntValue(query.getDim()).value_or(0));
    else if (auto read = dyn_cast<MaterializeOp>(user))
      dims.push_back(read.getSource().getType().getRank() - 1);
    else if (auto yield = dyn_cast<SetYieldOp>(user))
      dims.push_back(
          std::ssize(shapeOf(
              yield.getOperand(use.getOperandNumber() - yield.getSets().size())
                  .getType())) -
          1);
    else if (dims.empty())
      throw Halt(Halt::Cause::Unsupported,
                 "takes a point argument, whose rank is not known", user);
    for (int64_t d : dims)
      rank = std::max(rank, std::min(d, maxPointRank) + 1);
  }
  return rank;
}

namespace {
class SetSubject : public Subject {
public:
  SetSubject(mlir::FunctionOpInterface function,
             mlir::FunctionOpInterface other, StringRef text);

private:
  Data execute(Machine &machine, ArrayRef<Tensor> given) override;

  /// For each set among the arguments, its sizes.
  DenseMap<unsigned, Ints> shapes;
};
} // namespace

SetSubject::SetSubject(mlir::FunctionOpInterface function,
                       mlir::FunctionOpInterface other, StringRef text)
    : Subject(function, text) {
  if (other && other.getArgumentTypes() != function.getArgumentTypes())
    throw signatureChanged(function, other);
  for (const Port &port : std::exchange(inputs, {})) {
    if (!isSet(port.type)) {
      inputs.push_back(port);
      continue;
    }
    auto tile = dyn_cast<TileType>(port.type);
    Ints &shape = shapes[port.number];
    if (tile)
      shape.assign(tile.getShape());
    else
      shape.assign(
          std::max(leastRank(function.getArgument(port.number)),
                   other ? leastRank(other.getArgument(port.number)) : 0),
          1);
    for (auto [d, size] : llvm::enumerate(shape))
      for (auto [name, isOpen] : {std::pair("offset", true),
                                  {"size", ShapedType::isDynamic(size)},
                                  {"stride", tile != nullptr}})
        if (isOpen)
          inputs.push_back({port.number,
                            mlir::IndexType::get(function.getContext()),
                            lockstep::text(".{0}{1}", name, d)});
  }
}

Data SetSubject::execute(Machine &machine, ArrayRef<Tensor> given) {
  auto next = [&] { return given.consume_front().at({}).value; };
  std::vector<Tensor> arguments;
  for (auto [number, type] : llvm::enumerate(function.getArgumentTypes())) {
    if (!isSet(type)) {
      arguments.push_back(given.consume_front());
      continue;
    }
    Set set;
    for (int64_t size : shapes.at(number)) {
      set.offsets.push_back(next());
      set.sizes.push_back(ShapedType::isDynamic(size) ? next()
                                                      : Term::index(size));
      set.strides.push_back(isa<TileType>(type) ? next() : Term::index(1));
      machine.require(!less(set.sizes.back(), 0), function,
                      "is given a tile of negative size");
    }
    Datum tuple = set.pack();
    arguments.emplace_back(Term::index(std::ssize(tuple.parts())),
                           mlir::IndexType::get(type.getContext()),
                           [tuple](IndexRef position) {
                             return tuple.parts()[position[0].toInt()].scalar();
                           });
  }
  return Subject::execute(machine, arguments);
}

std::unique_ptr<Subject> withSetArguments(mlir::FunctionOpInterface function,
                                          mlir::FunctionOpInterface other,
                                          StringRef text) {
  if (llvm::any_of(function.getResultTypes(), isSet))
    throw Halt(Halt::Cause::Unsupported,
               "a tile or a point as a result is not supported");
  if (llvm::none_of(function.getArgumentTypes(), isSet))
    return nullptr;
  return std::make_unique<SetSubject>(function, other, text);
}

} // namespace lockstep::gml_st
