#include "generators/FunctionWriter.h"

#include "reference/Scalar.h"
#include "reference/terms/Print.h"

#include <cmath>

namespace lockstep {

/// MLIR's own printer costs as much as all the rest of generating.
static std::string spell(Type type) {
  if (type.isIndex())
    return "index";
  std::string name = sortOf(type).name();
  return isa<ComplexType>(type) ? "complex<" + name + ">" : name;
}

std::string ValueType::str() const {
  if (kind == Kind::Scalar)
    return spell(element);
  std::string spelling = kind == Kind::Tensor   ? "tensor<"
                         : kind == Kind::MemRef ? "memref<"
                                                : "vector<";
  for (Dimension dimension : shape)
    spelling +=
        (dimension.isDynamic ? "?" : std::to_string(dimension.size)) + 'x';
  return spelling + spell(element) + '>';
}

std::string namesOf(ArrayRef<Operand> operands) {
  return llvm::join(llvm::map_range(operands, std::mem_fn(&Operand::name)),
                    ", ");
}

std::string typesOf(ArrayRef<Operand> operands) {
  return llvm::join(
      llvm::map_to_vector(
          operands, [](const Operand &operand) { return operand.type.str(); }),
      ", ");
}

Operand FunctionWriter::argument(const ValueType &type) {
  return arguments.emplace_back("%a" + std::to_string(arguments.size()), type);
}

Operand FunctionWriter::define(const ValueType &type, const Twine &op) {
  Operand result{freshName(), type};
  write(result.name + " = " + op);
  return result;
}

SmallVector<Operand> FunctionWriter::writeStructured(const Twine &head,
                                                     ArrayRef<Operand> inputs,
                                                     ArrayRef<Operand> inits,
                                                     const Twine &tail,
                                                     bool spellsResults) {
  std::string line =
      (head + (inputs.empty() ? "" : " ins(" + withTypes(inputs) + ")") +
       " outs(" + withTypes(inits) + ")" + tail)
          .str();
  SmallVector<Operand> results(inits);
  if (inits[0].type.kind != ValueType::Kind::MemRef) {
    for (Operand &result : results)
      result.name = freshName();
    line.insert(0, namesOf(results) + " = ");
    if (spellsResults)
      line += inits.size() == 1 ? " -> " + typesOf(results)
                                : " -> (" + typesOf(results) + ")";
  }
  write(line);
  return results;
}

std::string FunctionWriter::literal(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    std::string real = literal(complex.getElementType());
    return "(" + real + "," + literal(complex.getElementType()) + ")";
  }
  Sort sort = sortOf(type);
  if (sort.isFloat())
    return toLiteral(
        Term::real(sort, tape.pick<double>({1, 0, -1, 2, 3, -2, 0.5, 7, -0.0,
                                            HUGE_VAL, -HUGE_VAL})));
  int64_t value = tape.pick<int64_t>({1, 0, -1, 2, 3, -2, 7, 127, -128});
  // A Term of more than 64 bits would need an arena.
  return sort.width() > 64 ? std::to_string(value)
                           : toLiteral(Term::of(sort, value));
}

std::string FunctionWriter::constantOp(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    std::string part = spell(complex.getElementType()),
                real = literal(complex.getElementType());
    return text("complex.constant [{0} : {2}, {1} : {2}] : {3}", real,
                literal(complex.getElementType()), part, spell(type));
  }
  return "arith.constant " + literal(type) +
         (type.isInteger(1) ? "" : " : " + spell(type));
}

Operand FunctionWriter::constant(const ValueType &type) {
  if (type.kind == ValueType::Kind::Scalar)
    return define(type, constantOp(type.element));
  Ints sizes = type.sizes();
  std::function<std::string(ArrayRef<int64_t>)> list =
      [&](ArrayRef<int64_t> shape) {
        if (shape.empty())
          return literal(type.element);
        SmallVector<std::string> entries(shape[0]);
        for (std::string &entry : entries)
          entry = list(shape.drop_front());
        return "[" + llvm::join(entries, ", ") + "]";
      };
  bool isSplat = volume(sizes) > 16 || !tape.oneIn(2);
  std::string contents =
      volume(sizes) == 0 ? "" : list(isSplat ? Ints() : sizes);
  return define(type, "arith.constant dense<" + contents + "> : " + type.str());
}

Operand FunctionWriter::index(int64_t value) {
  return define(ValueType::scalar(builder.getIndexType()),
                "arith.constant " + Twine(value) + " : index");
}

Type FunctionWriter::anyInteger() {
  return builder.getIntegerType(
      tape.pick<unsigned>({32, 8, 32, 8, 1, 16, 64, 1, 32, 8, 5, 128}));
}

Type FunctionWriter::anyFloat() {
  Type f32 = builder.getF32Type();
  return tape.pick<Type>({f32, f32, f32, builder.getF64Type(),
                          builder.getF16Type(), builder.getBF16Type()});
}

Type FunctionWriter::anyElement() {
  switch (tape.weighted({14, 15, 1, 2})) {
  case 0:
    return anyFloat();
  case 1:
    return anyInteger();
  case 2:
    return builder.getIndexType();
  default:
    return ComplexType::get(tape.oneIn(3) ? builder.getF64Type()
                                          : builder.getF32Type());
  }
}

std::string FunctionWriter::finish(ArrayRef<Operand> results) const {
  auto declarations =
      llvm::map_to_vector(arguments, [](const Operand &argument) {
        return argument.name + ": " + argument.type.str();
      });
  std::string returned = results.empty() ? "" : " " + withTypes(results);
  std::string types = results.empty() ? "" : " -> (" + typesOf(results) + ")";
  return "func.func @f(" + llvm::join(declarations, ", ") + ")" + types +
         " {\n" + body + "  return" + returned + "\n}\n";
}

} // namespace lockstep
