#include "generators/ScalarWriter.h"

namespace lockstep {

// The common ones come first in each list, and some come twice.
// clang-format off
static constexpr StringRef unaryFloatOps[] = {
    "arith.negf", "math.absf", "math.exp", "math.floor", "math.ceil", "math.round",
    "math.sqrt", "math.rsqrt", "math.log", "math.tanh", "math.erf", "math.roundeven"};
static constexpr StringRef unaryIntegerOps[] = {"math.absi", "math.absi", "math.ctpop", "math.ctlz"};
static constexpr StringRef unaryComplexOps[] = {"complex.neg", "complex.conj"};
static constexpr StringRef binaryFloatOps[] = {
    "arith.addf", "arith.mulf", "arith.maximumf", "arith.minimumf", "arith.addf",
    "arith.maxnumf", "arith.minnumf", "arith.subf", "arith.subf", "arith.divf",
    "arith.mulf", "math.powf"};
static constexpr StringRef binaryIntegerOps[] = {
    "arith.addi", "arith.muli", "arith.maxsi", "arith.minsi", "arith.addi", "arith.maxui",
    "arith.minui", "arith.andi", "arith.ori", "arith.xori", "arith.subi", "arith.subi",
    "arith.shli", "arith.shrui"};
static constexpr StringRef binaryComplexOps[] = {"complex.add", "complex.mul", "complex.sub", "complex.div"};
// clang-format on

ArrayRef<StringRef> ScalarWriter::unaryOps(Type type) {
  if (isa<FloatType>(type))
    return unaryFloatOps;
  return isa<ComplexType>(type) ? ArrayRef(unaryComplexOps)
                                : ArrayRef(unaryIntegerOps);
}

ArrayRef<StringRef> ScalarWriter::binaryOps(Type type) {
  if (isa<FloatType>(type))
    return binaryFloatOps;
  return isa<ComplexType>(type) ? ArrayRef(binaryComplexOps)
                                : ArrayRef(binaryIntegerOps);
}

ArrayRef<StringRef> ScalarWriter::combiners(Type type) {
  return binaryOps(type).take_until(
      [](StringRef op) { return op.contains(".sub"); });
}

SmallVector<StringRef, 2> ScalarWriter::casts(Type from, Type to) {
  if (isa<ComplexType>(from) || isa<ComplexType>(to) || from == to)
    return {};
  bool fromFloat = isa<FloatType>(from), toFloat = isa<FloatType>(to);
  if (from.isIndex() || to.isIndex())
    return fromFloat || toFloat ? SmallVector<StringRef, 2>()
                                : SmallVector<StringRef, 2>{
                                      "arith.index_cast", "arith.index_castui"};
  unsigned fromWidth = from.getIntOrFloatBitWidth(),
           toWidth = to.getIntOrFloatBitWidth();
  SmallVector<StringRef, 2> ops;
  if (fromFloat != toFloat)
    ops = {fromFloat ? "arith.fptosi" : "arith.sitofp",
           fromFloat ? "arith.fptoui" : "arith.uitofp"};
  else if (fromWidth > toWidth)
    ops = {fromFloat ? "arith.truncf" : "arith.trunci"};
  else if (fromWidth < toWidth && fromFloat)
    ops = {"arith.extf"};
  else if (fromWidth < toWidth)
    ops = {"arith.extsi", "arith.extui"};
  if (fromWidth == toWidth)
    ops.push_back("arith.bitcast");
  return ops;
}

Operand ScalarWriter::parameter(Type type) {
  parameters.emplace_back(function.freshName(), ValueType::scalar(type));
  return values.emplace_back(parameters.back());
}

std::string ScalarWriter::declarations() const {
  return llvm::join(llvm::map_to_vector(parameters,
                                        [](const Operand &parameter) {
                                          return parameter.name + ": " +
                                                 parameter.type.str();
                                        }),
                    ", ");
}

Operand ScalarWriter::define(Type type, const Twine &op) {
  values.emplace_back(function.freshName(), ValueType::scalar(type));
  lines += ("    " + values.back().name + " = " + op + "\n").str();
  return values.back();
}

Operand ScalarWriter::apply(StringRef op, ArrayRef<Operand> operands, Type type,
                            bool mayHaveFlags) {
  std::string line = op.str() + " " + namesOf(operands);
  Type from = operands.back().type.element;
  if (mayHaveFlags && from == type && isa<FloatType>(type))
    line += text(" fastmath<{0}>",
                 tape.pick<StringRef>(
                     {"fast", "nnan", "nsz", "reassoc", "ninf,contract"}));
  else if (mayHaveFlags &&
           llvm::is_contained(
               {"arith.addi", "arith.subi", "arith.muli", "arith.shli"}, op))
    line += text(" overflow<{0}>", tape.pick<StringRef>({"nsw", "nuw"}));
  std::string result = ValueType::scalar(type).str(),
              source = ValueType::scalar(from).str();
  if (op.starts_with("complex."))
    return define(type,
                  line + " : " + (isa<ComplexType>(type) ? result : source));
  return define(type, line + " : " +
                          (from == type ? result : source + " to " + result));
}

Operand ScalarWriter::leaf(Type type) {
  auto known = llvm::filter_to_vector(
      values, [&](const Operand &value) { return value.type.element == type; });
  switch (tape.weighted(
      {known.empty() ? 0U : 5U, 2, 1, 1, numLoops > 0 ? 2U : 0U})) {
  case 0:
    return tape.pick(known);
  case 1:
    return define(type, function.constantOp(type));
  case 2:
    return function.argument(ValueType::scalar(type));
  case 3:
    return function.constant(ValueType::scalar(type));
  default:
    return position(type);
  }
}

Operand ScalarWriter::position(Type type) {
  return convert(
      define(function.builder.getIndexType(),
             "linalg.index " + Twine(tape.below(numLoops)) + " : index"),
      type);
}

Operand ScalarWriter::accumulate(const Operand &accumulator,
                                 const Operand &element) {
  if (tape.oneIn(8))
    return binary(accumulator, element);
  Type type = element.type.element;
  StringRef op = tape.pick(combiners(type));
  return tape.oneIn(3) ? apply(op, {element, accumulator}, type)
                       : apply(op, {accumulator, element}, type);
}

Operand ScalarWriter::unary(const Operand &a) {
  Type type = a.type.element;
  // There and back through another type is a unary function too.
  if (type.isIndex() || tape.oneIn(6))
    return convert(convert(a, isa<FloatType>(type) ? function.anyFloat()
                                                   : function.anyInteger()),
                   type);
  return apply(tape.pick(unaryOps(type)), a, type);
}

Operand ScalarWriter::compareAndSelect(const Operand &a, const Operand &b) {
  Type type = a.type.element;
  StringRef comparison =
      isa<FloatType>(type)
          ? tape.pick<StringRef>(
                {"cmpf ogt", "cmpf olt", "cmpf uge", "cmpf oeq", "cmpf une"})
          : tape.pick<StringRef>(
                {"cmpi sgt", "cmpi slt", "cmpi uge", "cmpi eq", "cmpi ne"});
  Operand condition = define(function.builder.getI1Type(),
                             text("arith.{0}, {1}, {2} : {3}", comparison,
                                  a.name, b.name, a.type.str()));
  Operand otherwise = tape.oneIn(3) ? leaf(type) : b;
  return apply("arith.select", {condition, a, otherwise}, type);
}

Operand ScalarWriter::binary(const Operand &a, const Operand &b) {
  Type type = a.type.element;
  if (!isa<ComplexType>(type) && tape.oneIn(10))
    return compareAndSelect(a, b);
  StringRef op = tape.pick(binaryOps(type));
  Operand result = apply(op, {a, b}, type, /*mayHaveFlags=*/tape.oneIn(12));
  if (!type.isIntOrIndex() || type.isInteger(1) || !tape.oneIn(12))
    return result;
  StringRef division = tape.pick<StringRef>(
      {"arith.divsi", "arith.divui", "arith.remsi", "arith.floordivsi"});
  Operand divisor = tape.oneIn(2)
                        ? function.argument(a.type)
                        : define(type, "arith.constant 3 : " + a.type.str());
  return apply(division, {result, divisor}, type);
}

Operand ScalarWriter::convert(const Operand &a, Type type) {
  Type from = a.type.element;
  if (from == type)
    return a;
  if (auto complex = dyn_cast<ComplexType>(from))
    return convert(apply(tape.pick<StringRef>({"complex.re", "complex.im"}), a,
                         complex.getElementType()),
                   type);
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Operand real = convert(a, complex.getElementType());
    return apply("complex.create", {real, leaf(complex.getElementType())},
                 type);
  }
  if (auto ops = casts(from, type); !ops.empty())
    return apply(tape.pick(ops), a, type);
  return convert(convert(a, function.builder.getI64Type()), type);
}

Operand ScalarWriter::expression(ArrayRef<Operand> inputs, Type type) {
  Operand result =
      inputs.empty() ? leaf(type) : convert(inputs.consume_front(), type);
  while (!inputs.empty() || tape.oneIn(4)) {
    if (tape.oneIn(4))
      result = unary(result);
    Operand next =
        inputs.empty() ? leaf(type) : convert(inputs.consume_front(), type);
    result = tape.oneIn(2) ? binary(next, result) : binary(result, next);
  }
  return tape.oneIn(4) ? unary(result) : result;
}

} // namespace lockstep
