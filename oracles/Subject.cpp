#include "oracles/Subject.h"

#include "compilers/Reader.h"
#include "reference/terms/TermArena.h"

#include "mlir/IR/BuiltinDialect.h"

namespace lockstep {

ArrayRef<int64_t> shapeOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.getShape() : ArrayRef<int64_t>();
}

Subject::Subject(mlir::FunctionOpInterface function, StringRef text)
    : function(function), text(text) {
  program.prepare(function);
  for (Type type : function.getResultTypes())
    outputs.push_back({static_cast<unsigned>(outputs.size()), type});
  for (Type type : function.getArgumentTypes()) {
    if (auto shaped = dyn_cast<ShapedType>(type); shaped && !shaped.hasRank())
      throw Halt(Halt::Cause::Unsupported,
                 "unranked arguments are not supported");
    // A subclass can stand in for an argument of a dialect's own type.
    if (isa<mlir::BuiltinDialect>(type.getDialect()))
      sortOf(mlir::getElementTypeOrSelf(type));
    if (isa<MemRefType>(type)) {
      observed.push_back(inputs.size());
      outputs.push_back({static_cast<unsigned>(outputs.size()), type});
    }
    inputs.push_back({static_cast<unsigned>(inputs.size()), type});
  }
}

Halt signatureChanged(mlir::FunctionOpInterface source,
                      mlir::FunctionOpInterface target) {
  return {Halt::Cause::Unsupported,
          text("the signature changed from {0} to {1}",
               source.getFunctionType(), target.getFunctionType())};
}

Datum Subject::toArgument(Machine &machine, Type type, const Tensor &contents) {
  if (auto memref = dyn_cast<MemRefType>(type))
    return machine.allocate(memref, contents);
  if (!isa<mlir::BuiltinDialect>(type.getDialect()))
    return Datum::tuple(llvm::to_vector_of<Datum>(contents.elements()));
  return isa<ShapedType>(type) ? Datum(contents) : contents.at({});
}

Data Subject::execute(Machine &machine, ArrayRef<Tensor> given) {
  Data arguments;
  for (auto [type, contents] :
       llvm::zip_equal(function.getArgumentTypes(), given))
    arguments.push_back(toArgument(machine, type, contents));
  Data results = program.call(function, machine, arguments);
  for (unsigned argument : observed)
    results.push_back(arguments[argument]);
  // To the caller, a buffer that has been freed holds nothing of use.
  for (Datum &result : results)
    if (Term isFreed =
            result.isMemRef() ? result.memref().buffer->isFreed : Term();
        !isFreed.isFalse()) {
      Type type = result.memref().buffer->elementType();
      result = select(isFreed,
                      Tensor(result.shape(), type,
                             [=](IndexRef) { return Scalar::poisonOf(type); }),
                      result.frozen());
    }
  return results;
}

Run Subject::run(const Input &input, RunOptions options) {
  options.seed = input.seed;
  Run run{{}, {}, std::make_unique<Machine>(options)};
  try {
    run.outputs = execute(*run.machine, input.arguments);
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
    return rest.take_until([](char c) { return c == ':' || llvm::isSpace(c); })
        .str();
  return lockstep::text("arg{0}", argument);
}

std::string Subject::outputName(unsigned output) {
  unsigned number = outputs[output].number,
           numResults = function.getNumResults();
  return number < numResults
             ? lockstep::text("result {0}", number)
             : "argument %" + argumentName(observed[number - numResults]);
}

Location Subject::outputLocation(unsigned output) {
  Operation &last = function.getFunctionBody().back().back();
  if (unsigned number = outputs[output].number;
      number < function.getNumResults() &&
      last.hasTrait<mlir::OpTrait::ReturnLike>())
    return last.getOperand(number).getLoc();
  return function.getLoc();
}

Input Subject::symbolicInput(ArrayRef<Index> shapes) {
  TermArena &arena = TermArena::current();
  Input input;
  for (auto [argument, shape] : llvm::enumerate(shapes)) {
    Type type = mlir::getElementTypeOrSelf(inputs[argument].type);
    std::string name = inputName(argument);
    std::array unknowns{
        arena.declare(isa<ComplexType>(type) ? name + ".re" : name),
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
  for (Type type : inputTypes()) {
    if (ShapedType::isDynamicShape(shapeOf(type)))
      return std::nullopt;
    shapes.push_back(toIndex(shapeOf(type)));
  }
  return shapes;
}

} // namespace lockstep
