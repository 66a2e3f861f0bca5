#include "dialects/linalg/NamedBody.h"

#include "mlir/IR/Matchers.h"

namespace lockstep::linalg {

namespace {
/// The op that computes a kind on each class of type. Empty where there is
/// none.
struct KindRow {
  Kind kind;
  StringRef onFloats, onIntegers, onBooleans, onComplex;
};
} // namespace

// clang-format off
static constexpr KindRow kindRows[] = {
    {Kind::exp,          "math.exp"},
    {Kind::log,          "math.log"},
    {Kind::abs,          "math.absf"},
    {Kind::ceil,         "math.ceil"},
    {Kind::floor,        "math.floor"},
    {Kind::negf,         "arith.negf"},
    {Kind::reciprocal,   "arith.divf"},
    {Kind::round,        "math.round"},
    {Kind::sqrt,         "math.sqrt"},
    {Kind::rsqrt,        "math.rsqrt"},
    {Kind::square,       "arith.mulf"},
    {Kind::tanh,         "math.tanh"},
    {Kind::erf,          "math.erf"},
    {Kind::add,          "arith.addf",     "arith.addi",  "arith.ori",   "complex.add"},
    {Kind::sub,          "arith.subf",     "arith.subi",  "",            "complex.sub"},
    {Kind::mul,          "arith.mulf",     "arith.muli",  "arith.andi",  "complex.mul"},
    {Kind::div,          "arith.divf",     "arith.divsi", "",            "complex.div"},
    {Kind::div_unsigned, "",               "arith.divui"},
    {Kind::max_signed,   "arith.maximumf", "arith.maxsi", "arith.maxsi"},
    {Kind::min_signed,   "arith.minimumf", "arith.minsi", "arith.minsi"},
    {Kind::max_unsigned, "",               "arith.maxui"},
    {Kind::min_unsigned, "",               "arith.minui"},
    {Kind::powf,         "math.powf"},
};
// clang-format on

static StringRef opFor(Kind kind, Type type) {
  const KindRow &row = *llvm::find_if(
      kindRows, [&](const KindRow &row) { return row.kind == kind; });
  if (isa<FloatType>(type))
    return row.onFloats;
  if (type.isSignlessInteger())
    return type.isInteger(1) ? row.onBooleans : row.onIntegers;
  auto complex = dyn_cast<ComplexType>(type);
  return complex && isa<FloatType>(complex.getElementType()) ? row.onComplex
                                                             : "";
}

/// The one op that casts between two different real types, if there is one.
static StringRef castOpFor(Type from, Type to, Cast cast) {
  bool isSigned = cast == Cast::cast_signed;
  if (from.isIndex())
    return to.isSignlessInteger() ? "arith.index_cast" : "";
  if (!from.isSignlessIntOrFloat() || !to.isSignlessIntOrFloat())
    return "";
  if (isa<FloatType>(from) != isa<FloatType>(to)) {
    if (isa<FloatType>(from))
      return isSigned ? "arith.fptosi" : "arith.fptoui";
    return isSigned ? "arith.sitofp" : "arith.uitofp";
  }
  unsigned fromWidth = from.getIntOrFloatBitWidth();
  unsigned toWidth = to.getIntOrFloatBitWidth();
  if (fromWidth == toWidth)
    return "";
  if (isa<FloatType>(from))
    return fromWidth < toWidth ? "arith.extf" : "arith.truncf";
  if (fromWidth > toWidth)
    return "arith.trunci";
  return isSigned ? "arith.extsi" : "arith.extui";
}

namespace {
/// Appends steps to a body, and remembers the first that made no sense.
class Recorder {
public:
  Recorder(NamedBody &body, Cast cast) : body(body), cast(cast) {}

  unsigned apply(Kind kind, SmallVector<unsigned, 3> operands) {
    Type type = body.typeOf(operands.back());
    bool selects = kind == Kind::select;
    if (selects && !body.typeOf(operands[0]).isSignlessInteger(1))
      return refuse(
          text("the condition must be i1, not {0}", body.typeOf(operands[0])));
    for (unsigned operand : llvm::drop_begin(operands, selects))
      if (body.typeOf(operand) != type)
        return refuse(text("cannot {0} {1} and {2}", stringifyKind(kind),
                           body.typeOf(operand), type));
    StringRef op = selects ? "arith.select" : opFor(kind, type);
    if (op.empty())
      return refuse(
          text("'{0}' is not defined on {1}", stringifyKind(kind), type));
    if (kind == Kind::reciprocal)
      return add(op, {constant(type, 1), operands[0]}, type);
    if (kind == Kind::square)
      return add(op, {operands[0], operands[0]}, type);
    return add(op, std::move(operands), type);
  }

  unsigned convert(unsigned value, Type to) {
    Type from = body.typeOf(value);
    if (from == to)
      return value;
    if (auto complex = dyn_cast<ComplexType>(to))
      if (isa<FloatType>(complex.getElementType()))
        return convertToComplex(value, complex);
    if (StringRef op = castOpFor(from, to, cast); !op.empty())
      return add(op, {value}, to);
    return refuse(text("cannot cast {0} to {1}", from, to));
  }

  unsigned refuse(std::string reason) {
    if (problem.empty())
      problem = std::move(reason);
    return body.arguments.size() - 1;
  }

  std::string problem;

private:
  unsigned add(StringRef op, SmallVector<unsigned, 3> operands, Type type) {
    body.steps.push_back({op, std::move(operands), type});
    return body.arguments.size() + body.steps.size() - 1;
  }

  unsigned constant(Type type, double number) {
    unsigned value = add("arith.constant", {}, type);
    body.steps.back().constant = mlir::FloatAttr::get(type, number);
    return value;
  }

  unsigned convertToComplex(unsigned value, ComplexType to) {
    Type part = to.getElementType();
    auto from = dyn_cast<ComplexType>(body.typeOf(value));
    if (!from)
      return add("complex.create", {convert(value, part), constant(part, 0)},
                 to);
    if (!isa<FloatType>(from.getElementType()))
      return refuse(text("cannot cast {0} to {1}", from, to));
    unsigned real = add("complex.re", {value}, from.getElementType());
    unsigned imaginary = add("complex.im", {value}, from.getElementType());
    return add("complex.create",
               {convert(real, part), convert(imaginary, part)}, to);
  }

  NamedBody &body;
  Cast cast;
};
} // namespace

static unsigned record(Recorder &recorder, const NamedOpRow &row, Kind kind,
                       ArrayRef<Type> arguments) {
  unsigned init = arguments.size() - 1;
  auto converted = [&](unsigned input) {
    return recorder.convert(input, arguments[init]);
  };
  auto factor = [&](unsigned input) {
    if (!row.isQuantized())
      return converted(input);
    return recorder.apply(Kind::sub, {converted(input), converted(input + 2)});
  };
  switch (row.family) {
  case Family::Copy:
    return converted(0);
  case Family::Fill:
    return 0;
  case Family::Pointwise:
    return recorder.apply(kind, llvm::to_vector<3>(llvm::seq(init)));
  case Family::Contraction:
  case Family::Convolution:
    return recorder.apply(
        Kind::add, {init, recorder.apply(Kind::mul, {factor(0), factor(1)})});
  case Family::Pooling:
    return recorder.apply(kind, {init, converted(0)});
  }
  llvm_unreachable("unknown family");
}

Expected<NamedBody> NamedBody::get(const NamedOpRow &row,
                                   const NamedOpOptions &options,
                                   ArrayRef<Type> arguments) {
  unsigned numInputs = row.numInputs(options.kind);
  if (arguments.size() != numInputs + 1)
    return makeError("expects {0} and 1 init", counted(numInputs, "input"));
  NamedBody body{SmallVector<Type>(arguments)};
  Recorder recorder(body, options.cast);
  body.result = record(recorder, row, options.kind, arguments);
  if (body.typeOf(body.result) != arguments.back())
    recorder.refuse(text("computes {0}, but the init holds {1}",
                         body.typeOf(body.result), arguments.back()));
  if (!recorder.problem.empty())
    return llvm::createStringError(recorder.problem);
  return body;
}

Expected<NamedBody> NamedBody::get(NamedOp op) {
  return get(op.getRow(), op.getOptions(), elementTypes(op->getOperandTypes()));
}

void NamedBody::build(Region &region, Location loc) const {
  OpBuilder builder(loc.getContext());
  Block *block = builder.createBlock(
      &region, {}, arguments, SmallVector<Location>(arguments.size(), loc));
  SmallVector<Value, 12> values(block->getArguments());
  for (const Step &step : steps) {
    OperationState state(loc, step.op);
    for (unsigned operand : step.operands)
      state.addOperands(values[operand]);
    state.addTypes(step.type);
    if (step.constant)
      state.addAttribute("value", step.constant);
    values.push_back(builder.create(state)->getResult(0));
  }
  YieldOp::create(builder, loc, values[result]);
}

static bool computes(const NamedBody &body, unsigned wanted, Value value,
                     ValueRange inputs) {
  if (wanted < body.arguments.size())
    return value == inputs[wanted];
  const NamedBody::Step &step = body.steps[wanted - body.arguments.size()];
  Operation *op = value.getDefiningOp();
  if (!op || op->getName().getStringRef() != step.op ||
      value.getType() != step.type || op->hasAttr("roundingmode"))
    return false;
  if (step.constant)
    return op->getAttr("value") == step.constant;
  auto hasOperands = [&](ValueRange operands) {
    return llvm::all_of_zip(step.operands, operands,
                            [&](unsigned wanted, Value operand) {
                              return computes(body, wanted, operand, inputs);
                            });
  };
  // The complex dialect does not declare that its add and mul commute.
  bool commutes = op->hasTrait<mlir::OpTrait::IsCommutative>() ||
                  step.op == "complex.add" || step.op == "complex.mul";
  return hasOperands(op->getOperands()) ||
         (commutes && hasOperands({op->getOperand(1), op->getOperand(0)}));
}

bool NamedBody::isYieldedBy(Block &block, ValueRange inputs) const {
  Operation *yield = block.getTerminator();
  return yield->getNumOperands() == 1 &&
         computes(*this, result, yield->getOperand(0), inputs);
}

Type elementType(Type type) {
  return isa<RankedTensorType, MemRefType>(type)
             ? cast<ShapedType>(type).getElementType()
             : type;
}

SmallVector<Type> elementTypes(TypeRange types) {
  return llvm::map_to_vector(types, elementType);
}

} // namespace lockstep::linalg
