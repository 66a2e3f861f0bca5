#include "oracles/Witness.h"

#include "reference/terms/Print.h"
#include "reference/terms/TermArena.h"

namespace lockstep {

using Kind = Difference::Kind;

/// A larger argument is shown by the elements that the formulas use.
static constexpr int64_t maxShownElements = 64, maxShownReads = 12;
/// A longer sum is shown by the summands that are not zero.
static constexpr size_t maxShownSummands = 6;

static constexpr int64_t maxFormulaSteps = 300'000;

std::string describe(const Halt &halt) {
  bool isAboutOp = halt.cause == Halt::Cause::Undefined ||
                   halt.cause == Halt::Cause::BrokenRule;
  return isAboutOp && halt.op
             ? text("{0} {1}", halt.op->getName(), halt.message)
             : halt.message;
}

std::string summarize(Pair &pair, const Difference &difference) {
  StringRef function = pair.source.function.getName();
  if (difference.numCompared == 0 && difference.kind != Kind::Shape)
    return text("added undefined behaviour to @{0}", function);
  std::string output =
      text("{0} of @{1}", pair.source.outputName(difference.output), function);
  if (difference.kind == Kind::Shape)
    return "changed the shape of " + output;
  return (difference.kind == Kind::Poison ? "added poison to " : "changed ") +
         output;
}

namespace {
/// The element that differs, as a formula over the input's elements.
struct Formulas {
  Input unknowns;
  std::optional<Scalar> expected, actual;
};
} // namespace

static Formulas findFormulas(Pair &pair, const Trial &witness) {
  SmallVector<Index> shapes;
  for (const Tensor &argument : witness.input.arguments)
    shapes.emplace_back(argument.shape());
  Formulas formulas{pair.source.symbolicInput(shapes)};
  formulas.unknowns.seed = witness.input.seed;
  // Shapes and loops may depend on the scalar indices, so those stay concrete.
  for (auto [argument, type] : llvm::enumerate(pair.source.inputTypes()))
    if (type.isIndex())
      formulas.unknowns.arguments[argument] = witness.input.arguments[argument];

  auto formulaOf = [&](Subject &subject) -> std::optional<Scalar> {
    try {
      Run run = subject.run(formulas.unknowns,
                            {.isSymbolic = true, .maxSteps = maxFormulaSteps});
      if (witness.difference.numCompared > 0 && !run.undefined)
        return run.outputs[witness.difference.output].at(
            toIndex(witness.difference.position));
      return std::nullopt;
    } catch (const Halt &) {
      return std::nullopt;
    }
  };
  formulas.expected = formulaOf(pair.source);
  formulas.actual = formulaOf(pair.target);
  return formulas;
}

/// The element of `input` that a read of `unknowns` stands for.
static std::optional<Term> lookUp(const Node &read, const Input &unknowns,
                                  const Input &input) {
  for (auto [unknown, contents] :
       llvm::zip(unknowns.arguments, input.arguments))
    if (read.prim == Prim::Read &&
        read.operands.size() == unknown.shape().size() &&
        isConstant(read.operands) &&
        unknown.at(read.operands).value == Term(read))
      return contents.at(read.operands).value;
  return std::nullopt;
}

static std::string showSum(Term sum, const Input &unknowns,
                           const Input &input) {
  Prim plus = sum.sort().isFloat() ? Prim::FAdd : Prim::Add;
  SmallVector<Term> summands;
  Term rest = sum;
  for (; rest.is(plus);
       rest = rest.node()->operands[rest.node()->operands[1].is(plus)])
    summands.push_back(
        rest.node()->operands[!rest.node()->operands[1].is(plus)]);
  summands.push_back(rest);
  TermRewriter valueOf(
      [&](const Node &node) { return lookUp(node, unknowns, input); });
  auto shown =
      llvm::filter_to_vector(llvm::reverse(summands), [&](Term summand) {
        Term value = valueOf(summand);
        return value != value.like(0) && value != -value.like(0);
      });
  if (summands.size() <= maxShownSummands || shown.size() > maxShownSummands)
    return toString(sum);
  std::string formula;
  for (Term summand : shown)
    formula += toString(summand) + " + ";
  return text("{0}{1} summands that are 0", formula,
              summands.size() - shown.size());
}

static std::string showElement(const Scalar &value,
                               const std::optional<Scalar> &formula,
                               const Input &unknowns, const Input &input) {
  if (!formula ||
      (formula->value.isConstant() && formula->imaginary.isConstant()) ||
      value.unspecified.isTrue())
    return toString(value);
  if (value.poison.isTrue() && !formula->poison.isConstant())
    return "poison, as " + toString(formula->poison);
  if (formula->isComplex())
    return text("{0} = ({1}, {2})", toString(value),
                toString(formula->value, 8), toString(formula->imaginary, 8));
  return text("{0} = {1}", toString(value),
              showSum(formula->value, unknowns, input));
}

/// `x[3,1] = 2, x[4,1] = -1`: what the formulas read of a large argument.
static std::string showElementsRead(const Tensor &contents,
                                    const Tensor &unknown,
                                    const Formulas &formulas) {
  SmallVector<Term> roots;
  for (const std::optional<Scalar> &formula :
       {formulas.expected, formulas.actual})
    if (formula)
      roots.append({formula->value, formula->imaginary});
  SmallVector<std::string> entries;
  int64_t numZeros = 0, numOthers = 0;
  forEachNode(roots, [&](const Node &node) {
    if (!lookUp(node, {{unknown}}, {{contents}}))
      return;
    Scalar element = contents.at(node.operands);
    if (element.value == element.value.like(0) &&
        element.imaginary == element.imaginary.like(0))
      ++numZeros;
    else if (++numOthers <= maxShownReads)
      entries.push_back(
          text("{0} = {1}", toString(Term(node)), toString(element)));
  });
  if (numOthers > maxShownReads)
    entries.push_back(text("{0} more", numOthers - maxShownReads));
  if (numZeros > 0)
    entries.push_back(
        text("0 wherever {0}it is read", numOthers ? "else " : ""));
  return llvm::join(entries, ", ");
}

/// The same, for an argument whose elements are known to be few.
static std::string showSparse(const Sparse &elements, StringRef name,
                              ArrayRef<int64_t> shape) {
  SmallVector<std::string> entries;
  int64_t count = 0;
  for (const auto &[number, element] : elements)
    if ((element.value != element.value.like(0) ||
         element.imaginary != element.imaginary.like(0)) &&
        ++count <= maxShownReads)
      entries.push_back(text("{0}[{1}] = {2}", name,
                             joinInts(delinearize(number, shape), ","),
                             toString(element)));
  if (count > maxShownReads)
    entries.push_back(text("{0} more", count - maxShownReads));
  entries.push_back(count ? "0 everywhere else" : "0 everywhere");
  return llvm::join(entries, ", ");
}

static void showInput(Pair &pair, const Trial &witness,
                      const Formulas &formulas, Result &result) {
  for (auto [argument, contents] : llvm::enumerate(witness.input.arguments)) {
    Type type = pair.source.inputTypes()[argument];
    Ints shape = toInts(contents.shape());
    std::string shown;
    if (volume(shape) > maxShownElements)
      shown = showElementsRead(contents, formulas.unknowns.arguments[argument],
                               formulas);
    if (auto sparse = witness.sparseArguments.find(argument);
        shown.empty() && volume(shape) > maxShownElements &&
        sparse != witness.sparseArguments.end())
      shown =
          showSparse(sparse->second, pair.source.inputName(argument), shape);
    if (!shown.empty())
      shown = text("{0} with {1}",
                   RankedTensorType::get(shape, contents.elementType()), shown);
    else
      shown = toString(contents, type,
                       volume(shape) > maxShownElements ? 8 : maxShownElements);
    result.details.emplace_back(
        "input", text("%{0} = {1}{2}", pair.source.inputName(argument), shown,
                      pair.source.inputs[argument].note));
  }
}

void explain(Pair &pair, const Trial &witness, Result &result) {
  const Difference &difference = witness.difference;
  Formulas formulas = findFormulas(pair, witness);
  SmallVector<std::string> where;
  if (!witness.target.undefined &&
      !pair.source.outputs[difference.output].device.empty())
    where.push_back(pair.source.outputs[difference.output].device +
                    pair.source.outputs[difference.output].note);
  if (!difference.position.empty())
    where.push_back(text("element [{0}]; {1} of {2}{3} {4}",
                         joinInts(difference.position), difference.numDiffering,
                         counted(difference.numCompared, "element"),
                         witness.isSampled ? " compared" : "",
                         difference.numDiffering == 1 ? "differs" : "differ"));
  if (!where.empty())
    result.details.emplace_back("where", llvm::join(where, ", "));
  showInput(pair, witness, formulas, result);
  result.picture = drawWitness(pair, witness);

  auto show = [&](Subject &subject, const Run &run, const Scalar &element,
                  const std::optional<Scalar> &formula) -> std::string {
    if (witness.target.undefined)
      return run.undefined ? describe(*run.undefined)
                           : "no undefined behaviour";
    IndexRef shape = run.outputs[difference.output].shape();
    if (witness.source.outputs[difference.output].shape() !=
        witness.target.outputs[difference.output].shape())
      return text("shape [{0}]", joinInts(toInts(shape)));
    std::string origin =
        subject.originOf(run, difference.output, difference.position);
    return showElement(element, formula, formulas.unknowns, witness.input) +
           (origin.empty() ? "" : " (" + origin + ")");
  };
  result.details.emplace_back("expected",
                              show(pair.source, witness.source,
                                   difference.expected, formulas.expected));
  result.details.emplace_back(
      "actual",
      show(pair.target, witness.target, difference.actual, formulas.actual));
  if (!witness.target.undefined)
    result.place = Place::of(pair.source.outputLocation(difference.output));
}

} // namespace lockstep
