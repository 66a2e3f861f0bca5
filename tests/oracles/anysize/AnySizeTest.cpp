// A proof at any size rests on two things: that the term for one element is
// right for every element, and that normal forms keep its value. Both are held
// against plain evaluation here.

#include "generators/Generator.h"
#include "oracles/InputSource.h"
#include "oracles/anysize/ElementProver.h"
#include "oracles/anysize/Premises.h"
#include "reference/Iterate.h"
#include "tests/Harness.h"

#include "llvm/Support/SaveAndRestore.h"

namespace lockstep {
namespace {

/// Gives a term with no counters its value, by running every loop.
class Evaluator {
public:
  explicit Evaluator(std::function<Term(const Node &, IndexRef)> leaf)
      : leaf(std::move(leaf)),
        rewrite([this](const Node &node) { return evaluate(node); }) {}

  Term operator()(Term term) { return rewrite(term); }
  Term operator()(Term term, IndexRef counters, IndexRef point) {
    Bindings bindings;
    for (auto [index, value] : llvm::zip(counters, point))
      if (index.node())
        bindings[index.node()->tag] = value;
    return rewrite(substitute(term, bindings));
  }
  /// Visits the points of a box, which is empty if an extent is negative.
  void forEach(IndexRef extents, function_ref<void(IndexRef)> visit) {
    Index sizes(llvm::map_range(extents, std::ref(rewrite)));
    if (!isEmpty(sizes).isTrue())
      forEachIndex(sizes, visit);
  }

private:
  std::optional<Term> evaluate(const Node &node) {
    if (node.prim == Prim::Read || node.prim == Prim::Variable)
      return leaf(node, llvm::map_to_vector(node.operands, std::ref(rewrite)));
    if (node.prim == Prim::Marked)
      return rewrite(node.operands[0]);
    if (node.prim != Prim::Loop)
      return std::nullopt;
    LoopTerm loop(*rewrite.rebuild(node).node());
    Index states(loop.inits.begin(), loop.inits.end());
    Summands all;
    forEach(loop.extents, [&](IndexRef point) {
      Index next(
          llvm::map_range(loop.stepsAt(point, states), std::ref(rewrite)));
      if (loop.combiner)
        all.emplace_back(next[0], next[0].like(1));
      else
        states = next;
    });
    return loop.combiner ? combine(*loop.combiner, node.sort, all)
                         : states[loop.result];
  }

  std::function<Term(const Node &, IndexRef)> leaf;
  TermRewriter rewrite;
};

//===----------------------------------------------------------------------===//
// Drawn terms
//===----------------------------------------------------------------------===//

/// Reductions with all that normal forms look at: shifts, digits, conditions on
/// counters, dynamic extents, nesting, and pieces that may or may not fit.
class LoopDrawer {
public:
  explicit LoopDrawer(Sort sort) : sort(sort) {}

  Term drawValue(IndexRef scope, int depth) {
    switch (depth == 0 ? draw(0, 1) : draw(0, 7)) {
    case 0:
      return arena.read(inputs[draw(0, 1)], sort, drawIndex(scope, 2));
    case 1:
      return draw(0, 3) || sort.isFloat()
                 ? arena.read(inputs[2], sort,
                              {drawIndex(scope, 1), drawIndex(scope, 1)})
                 : resize(drawIndex(scope, 1), sort, Prim::SExt);
    case 2:
      return select(drawCondition(scope), drawValue(scope, depth - 1),
                    draw(0, 1) ? Term::of(sort, draw(0, 1))
                               : drawValue(scope, depth - 1));
    case 3:
      return apply(drawOperator(), drawValue(scope, depth - 1),
                   drawValue(scope, depth - 1));
    default:
      return drawReduction(scope, depth);
    }
  }

  Term drawExtent() {
    return draw(0, 4)
               ? Term::index(draw(1, 4) * draw(1, 2))
               : size * Term::index(draw(1, 2)) - Term::index(draw(0, 3) / 3);
  }

private:
  Prim drawOperator() {
    using enum Prim;
    if (!favourite || draw(0, 3) == 0)
      favourite =
          sort.isFloat()
              ? drawFrom(std::array{FAdd, FAdd, FMaximum})
              : drawFrom(std::array{Add, Add, Add, Mul, Xor, SMax, And, Sub});
    return *favourite;
  }

  Term drawIndex(IndexRef scope, int depth) {
    using enum Prim;
    Term number = Term::index(draw(1, 4));
    switch (depth == 0 ? 0 : draw(0, 7)) {
    case 1:
      return drawIndex(scope, depth - 1) + Term::index(draw(-3, 4));
    case 2:
      return drawIndex(scope, depth - 1) * number + drawIndex(scope, 0);
    case 3:
      return apply(drawFrom(std::array{SDiv, UDiv, SRem, URem, SMin, SMax}),
                   drawIndex(scope, depth - 1), number);
    case 4:
      return (draw(0, 1) ? number : size) - drawIndex(scope, depth - 1);
    default:
      return scope[draw(0, 1) ? scope.size() - 1
                              : draw(0, std::ssize(scope) - 1)];
    }
  }

  Term drawCondition(IndexRef scope) {
    return compare(drawFrom(std::array{Prim::SLt, Prim::ULt, Prim::Same}),
                   drawIndex(scope, 2),
                   draw(0, 2) ? Term::index(draw(0, 5)) : drawIndex(scope, 1));
  }

  Term drawReduction(IndexRef scope, int depth) {
    Index extents{drawExtent()}, inner(scope);
    if (draw(0, 2) == 0)
      extents.push_back(drawExtent());
    // The body is over variables that nothing else uses, and is then placed.
    Index own;
    while (own.size() < extents.size())
      own.push_back(variable(nextTag++, Sort::index()));
    inner.append(own);
    Prim prim = drawOperator();
    Term body = drawValue(inner, depth - 1), total = Term::of(sort, draw(0, 1));
    Index outer(llvm::make_filter_range(scope, std::mem_fn(&Term::node))),
        offsets(extents.size(), Term::index(0));
    Index shape(llvm::map_range(outer, [](Term index) {
      return index.node()->operands.empty() ? Term::index(INT64_MAX)
                                            : extentOf(index);
    }));
    for (int64_t piece = draw(1, 3); piece > 0; --piece) {
      auto step = [&](IndexRef fixed, IndexRef point, ArrayRef<Datum> state) {
        Bindings bindings;
        for (auto [from, to] : llvm::zip(outer, fixed))
          bindings[from.node()->tag] = to;
        for (auto [from, to] : llvm::zip(own, shifted(point, offsets)))
          bindings[from.node()->tag] = to;
        return Data{
            apply(prim, state[0].scalar().value, substitute(body, bindings))};
      };
      total =
          machine
              .reduced(iterate(machine, shape, outer, extents, {total}, step)[0]
                           .scalar())
              .value;
      size_t d = draw(0, std::ssize(extents) - 1);
      offsets[d] = offsets[d] + extents[d] + Term::index(draw(0, 4) / 4);
    }
    return total;
  }

  Sort sort;
  TermArena arena;
  Machine machine{{.isSymbolic = true, .isAnySize = true}};
  std::array<unsigned, 3> inputs{arena.declare("a"), arena.declare("b"),
                                 arena.declare("c")};
  Term size = counter(firstSizeTag, Term::index(1 << 20));
  unsigned nextTag = 20;
  std::optional<Prim> favourite;
};

void confirmNormalForms(Sort sort) {
  LoopDrawer drawer(sort);
  Index counters = anyPoint({drawer.drawExtent(), Term::index(draw(2, 6))});
  Term raw = drawer.drawValue(counters, 2);
  LoopNormalizer normalize({draw(0, 3) > 0, draw(0, 5) == 0}, 1 << 22);
  Term normal = normalize(raw);

  uint64_t seed = drawSeed();
  // Sums of small whole numbers are exact in any order.
  Evaluator evaluate([&, size = draw(0, 3)](const Node &node, IndexRef at) {
    if (node.prim == Prim::Variable)
      return Term::index(size);
    return Term::of(sort, Random(seed + node.tag,
                                 at.front().toInt() * 1000 + at.back().toInt())
                              .between(1, 99));
  });
  llvm::erase_if(counters, std::mem_fn(&Term::isConstant));
  auto cases = findCases(normal, counters, 0, Splitting::OnAny, normalize);
  if (cases.empty())
    cases.push_back({counters, Bindings()});

  std::multiset<Ints> seen;
  for (const Case &part : cases) {
    Term narrower = normalize(substitute(raw, part.bindings));
    evaluate.forEach(
        llvm::map_to_vector(part.counters, extentOf), [&](IndexRef inPart) {
          Index point(llvm::map_range(counters, [&](Term index) {
            return evaluate(substitute(index, part.bindings), part.counters,
                            inPart);
          }));
          seen.insert(toInts(point));
          Term expected = evaluate(raw, counters, point);
          RC_ASSERT(evaluate(normal, counters, point) == expected);
          RC_ASSERT(evaluate(narrower, part.counters, inPart) == expected);
        });
  }
  std::multiset<Ints> all;
  evaluate.forEach(llvm::map_to_vector(counters, extentOf),
                   [&](IndexRef point) { all.insert(toInts(point)); });
  RC_ASSERT(seen == all);
}

PROPERTY(LoopNormalizer, KeepsIntegers) {
  for (Sort sort : {Sort::integer(32), Sort::index()})
    confirmNormalForms(sort);
}
PROPERTY(LoopNormalizer, KeepsFloatsUpToRegrouping) {
  confirmNormalForms(Sort::f64());
}

//===----------------------------------------------------------------------===//
// Generated programs
//===----------------------------------------------------------------------===//

/// Holds a run at any size against the runs on some inputs.
void confirmRunsOf(StringRef family) {
  Checker &checker = checkerFor("own");
  TermArena arena;
  Tape tape(drawSeed(), 0);
  std::string program = cantFail(findGenerator(family))
                            ->generate(tape, {}, *checker.context)
                            .text;
  Module module = parse(program);
  std::unique_ptr<Subject> subject = deploy(module.functions[0].op);
  Input unknowns = subject->symbolicInput(unknownShapes(subject->inputTypes()));
  Run general;
  try {
    general = subject->run(unknowns, {.isSymbolic = true, .isAnySize = true});
  } catch (const Halt &halt) {
    RC_PRE(halt.cause != Halt::Cause::NotConstant);
    throw;
  }
  RC_LOG() << program;

  Input input = InputSource(*subject, nullptr, checker.effort,
                            checker.solver)[draw(0, 7)];
  bool isVague = false;
  Evaluator evaluate([&](const Node &node, IndexRef at) {
    for (auto [unknown, known] :
         llvm::zip(unknowns.arguments, input.arguments)) {
      for (auto [size, value] : llvm::zip(unknown.shape(), known.shape()))
        if (size.node() == &node)
          return value;
      Scalar element = unknown.at(anyPoint(unknown.shape()));
      for (auto part : {&Scalar::value, &Scalar::imaginary})
        if ((element.*part).is(node.prim) &&
            (element.*part).node()->tag == node.tag)
          return known.at(at).*part;
    }
    isVague = true;
    return Term::of(node.sort, 0);
  });

  Run particular = subject->run(input);
  bool isUndefined = general.undefined.has_value();
  for (const Machine::Hazard &hazard : general.machine->hazards) {
    Index counters = countersIn(hazard.when);
    evaluate.forEach(llvm::map_to_vector(counters, extentOf), [&](IndexRef at) {
      isUndefined |= evaluate(hazard.when, counters, at).isTrue();
    });
  }
  RC_ASSERT(isVague || isUndefined == particular.undefined.has_value());
  if (particular.undefined)
    return;

  LoopNormalizer normalize({}, 1 << 22);
  for (auto [term, value] : llvm::zip(general.outputs, particular.outputs)) {
    Index counters = anyPoint(term.shape());
    Scalar element = term.at(counters);
    evaluate.forEach(term.shape(), [&](IndexRef at) {
      Scalar expected = value.at(at);
      auto confirm = [&](Term raw, Term wanted) {
        RC_ASSERT(evaluate(raw, counters, at) == wanted);
        RC_ASSERT(evaluate(normalize(raw), counters, at) == wanted);
      };
      confirm(element.isUnreliable(), expected.isUnreliable());
      if (expected.isUnreliable().isFalse()) {
        confirm(element.value, expected.value);
        confirm(element.imaginary, expected.imaginary);
      }
    });
  }
}

PROPERTY(AnySize, AgreesWithTheInterpreterOnLinalg) { confirmRunsOf("linalg"); }
PROPERTY(AnySize, AgreesWithTheInterpreterOnGrids) { confirmRunsOf("shard"); }

/// Upstream miscompiles many of these, and a cross-check ends in an internal
/// error if either prover says otherwise.
TEST(AnySize, ProvesWhatIsRightAndNothingElse) {
  Checker &checker = checkerFor("upstream");
  llvm::SaveAndRestore hurry(checker.effort.solverTimeout, Milliseconds(0));
  llvm::SaveAndRestore brevity(checker.effort.explains, false);
  llvm::SaveAndRestore impatience(checker.compiler.limits.time,
                                  Milliseconds(200));
  Tally tally;
  int64_t numForAllSizes = 0;
  for (uint64_t number = 0; number < 250; ++number) {
    Tape tape(1, number);
    Generated program = (number % 2 ? linalg::generate : shard::generate)(
        tape, {}, *checker.context);
    Report report = checker.check(
        program.text,
        cantFail(Pipeline::parse("builtin.module(" +
                                 llvm::join(program.passes, ",") + ")")));
    for (const Result &result : report.results) {
      tally.add(result.verdict);
      numForAllSizes += StringRef(result.message).contains("of all sizes");
      EXPECT_NE(result.verdict, Verdict::InternalError)
          << result.message << program.text;
    }
  }
  EXPECT_GE(tally[Verdict::Miscompile], 3) << tally.str();
  EXPECT_GE(numForAllSizes, 10) << tally.str();
}

} // namespace
} // namespace lockstep
