#include "oracles/Subject.h"

#include "compilers/Reader.h"
#include "reference/terms/TermArena.h"

namespace lockstep {

ArrayRef<int64_t> shapeOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.getShape() : ArrayRef<int64_t>();
}

Subject::Subject(mlir::FunctionOpInterface function, StringRef text)
    : function(function), text(text) {
  program.prepare(function);
  for (auto [argument, type] : llvm::enumerate(argumentTypes())) {
    if (auto shaped = dyn_cast<ShapedType>(type); shaped && !shaped.hasRank())
      throw Halt(Halt::Cause::Unsupported, "unranked arguments are not supported");
    if (isa<MemRefType>(type))
      observed.push_back(argument);
  }
}

Run Subject::run(const Input &input, RunOptions options) {
  options.seed = input.seed;
  Run run{{}, {}, std::make_unique<Machine>(options)};
  Data arguments;
  for (auto [type, contents] : llvm::zip_equal(argumentTypes(), input.arguments))
    if (auto memref = dyn_cast<MemRefType>(type))
      arguments.push_back(run.machine->allocate(memref, contents));
    else
      arguments.push_back(isa<ShapedType>(type) ? Datum(contents) : contents.at({}));
  try {
    Data outputs = program.call(function, *run.machine, arguments);
    for (unsigned argument : observed)
      outputs.push_back(arguments[argument]);
    // To the caller, a buffer that has been freed holds nothing of use.
    for (Datum &output : outputs)
      if (Term isFreed = output.isMemRef() ? output.memref().buffer->isFreed : Term(); !isFreed.isFalse()) {
        Type type = output.memref().buffer->elementType();
        output = select(isFreed, Tensor(output.shape(), type, [=](IndexRef) { return Scalar::poisonOf(type); }),
                        output.frozen());
      }
    run.outputs = std::move(outputs);
  } catch (const Halt &halt) {
    if (halt.cause == Halt::Cause::Undefined)
      run.undefined = halt;
    // The conditions on shapes up to that point are still worth having.
    else if (!options.isShapesOnly)
      throw;
  }
  return run;
}

std::string Subject::argumentName(unsigned argument) {
  // The parser keeps no names, but it keeps where each stood.
  Place place = Place::of(function.getArgument(argument).getLoc());
  StringRef rest = text;
  for (unsigned line = 1; line < place.line; ++line)
    rest = rest.split('\n').second;
  if (rest = rest.substr(place.column - 1); rest.consume_front("%"))
    return rest.take_until([](char c) { return c == ':' || llvm::isSpace(c); }).str();
  return lockstep::text("arg{0}", argument);
}

std::string Subject::outputName(unsigned output) {
  unsigned numResults = function.getNumResults();
  return output < numResults ? lockstep::text("result {0}", output)
                             : "argument %" + argumentName(observed[output - numResults]);
}

Type Subject::outputType(unsigned output) {
  unsigned numResults = function.getNumResults();
  return output < numResults ? function.getResultTypes()[output]
                             : argumentTypes()[observed[output - numResults]];
}

Location Subject::outputLocation(unsigned output) {
  Operation &last = function.getFunctionBody().back().back();
  if (output < function.getNumResults() && last.hasTrait<mlir::OpTrait::ReturnLike>())
    return last.getOperand(output).getLoc();
  return function.getLoc();
}

Input Subject::symbolicInput(ArrayRef<Index> shapes) {
  TermArena &arena = TermArena::current();
  Input input;
  for (auto [argument, shape] : llvm::enumerate(shapes)) {
    Type type = mlir::getElementTypeOrSelf(argumentTypes()[argument]);
    std::string name = argumentName(argument);
    std::array unknowns{arena.declare(isa<ComplexType>(type) ? name + ".re" : name),
                        arena.declare(name + ".im")};
    input.arguments.emplace_back(shape, type, [=, &arena](IndexRef position) {
      return Scalar::build(type, [&](Sort sort, bool part) {
        return arena.read(unknowns[part], sort, position);
      });
    });
  }
  return input;
}

std::optional<std::vector<Index>> Subject::staticShapes() {
  std::vector<Index> shapes;
  for (Type type : argumentTypes()) {
    if (ShapedType::isDynamicShape(shapeOf(type)))
      return std::nullopt;
    shapes.push_back(toIndex(shapeOf(type)));
  }
  return shapes;
}

} // namespace lockstep
