// Every row of the table against upstream's own definition of that op.

#include "dialects/linalg/NamedBody.h"
#include "generators/linalg/ProgramWriter.h"
#include "oracles/Diff.h"
#include "reference/Index.h"
#include "tests/Harness.h"

namespace lockstep::linalg {
namespace {

/// The op of `row`, with loops of unequal extents and uneven windows.
std::string program(const NamedOpRow &row, NamedOpOptions options,
                    ArrayRef<Type> elements) {
  MLIRContext *context = elements[0].getContext();
  for (int64_t window : llvm::seq<int64_t>(
           row.has(NamedOpRow::WindowAttributes) ? row.numWindows() : 0)) {
    options.strides.push_back(2 - window % 2);
    options.dilations.push_back(1 + window);
  }
  if (row.name == "linalg.contract")
    options.maps = findNamedOp("linalg.batch_matvec")->maps(context, {}, {});
  Ints ranks(elements.size(), 2);
  ranks[0] *= row.family != Family::Fill;
  SmallVector<AffineMap> maps = row.maps(context, ranks, options);
  Index last(maps[0].getNumDims(), Term::index(1));
  last[0] = Term::index(2);

  SmallVector<Operand> operands;
  for (auto [map, element] : llvm::zip(maps, elements)) {
    ValueType type{ValueType::Kind::Tensor, {}, element};
    for (Term index : evaluate(map, last))
      type.shape.push_back({index.toInt() + 1});
    bool isScalar = type.rank() == 0 && operands.size() + 1 < maps.size();
    operands.push_back({text("%a{0}", operands.size()),
                        isScalar ? ValueType::scalar(element) : type});
  }
  auto arguments = llvm::map_to_vector(operands, [](const Operand &one) {
    return one.name + ": " + one.type.str();
  });
  return text("func.func @f({0}) -> {1} {{\n  %r = {2}{3} ins({4}) outs({5}) "
              "-> {1}\n  return %r : {1}\n}\n",
              llvm::join(arguments, ", "), operands.back().type.str(), row.name,
              spellAttributes(row, options),
              withTypes(ArrayRef(operands).drop_back()),
              withTypes(operands.back()));
}

/// Every body that the row has for a few telling pairs of element types.
std::vector<std::string> programsOf(const NamedOpRow &row) {
  mlir::Builder b(checkerFor("own").context.get());
  Type complex = ComplexType::get(b.getF32Type());
  std::vector<std::string> programs;
  for (auto [input, output] :
       {std::pair<Type, Type>(b.getI8Type(), b.getI32Type()),
        {b.getF16Type(), b.getF32Type()},
        {b.getI8Type(), b.getF32Type()},
        {b.getI32Type(), b.getI32Type()},
        {b.getF32Type(), b.getF32Type()},
        {b.getI1Type(), b.getI1Type()},
        {complex, complex}})
    for (unsigned variant : llvm::seq(row.has(NamedOpRow::KindAttribute)
                                          ? getMaxEnumValForKind() + 1
                                          : 1)) {
      NamedOpOptions options = row.defaults();
      if (row.has(NamedOpRow::KindAttribute))
        options.kind = static_cast<Kind>(variant);
      SmallVector<Type> elements(row.numInputs(options.kind), input);
      if (options.kind == Kind::select)
        elements[0] = b.getI1Type();
      elements.push_back(output);
      if (!errorToBool(NamedBody::get(row, options, elements).takeError()))
        programs.push_back(program(row, options, elements));
    }
  return programs;
}

struct Row : testing::TestWithParam<size_t> {
  const NamedOpRow &row = namedOps()[GetParam()];
};

TEST_P(Row, ComputesWhatUpstreamGeneralizesItTo) {
  std::vector<std::string> programs = programsOf(row);
  ASSERT_FALSE(programs.empty());
  for (const std::string &named : programs) {
    Result result = compare(
        named, compile("upstream", named, "linalg-generalize-named-ops"));
    EXPECT_EQ(result.verdict, Verdict::Proved) << result.message << '\n'
                                               << named;
    for (const Disagreement &disagreement :
         diffDialects(named, checkerFor("upstream")))
      ADD_FAILURE() << disagreement.message << '\n' << named;
  }
}

TEST_P(Row, ComesBackFromItsGeneralization) {
  for (const std::string &named :
       row.isCategory() ? std::vector<std::string>() : programsOf(row)) {
    std::string again =
        compile("own", named,
                "linalg-generalize-named-ops,linalg-specialize-generic-ops");
    EXPECT_FALSE(StringRef(again).contains("linalg.generic")) << named;
    EXPECT_EQ(exitCodeOf(compare(named, again).verdict), 0) << named;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Table, Row, testing::Range<size_t>(0, namedOps().size()),
    [](const auto &info) {
      return namedOps()[info.param].name.split('.').second.str();
    });

} // namespace
} // namespace lockstep::linalg
