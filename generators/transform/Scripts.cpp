// A linalg program, and a script of the transform dialect that takes one step
// on one of its ops. Most of upstream's transformations have no pass.
//
// A script asks for nothing that the transformation's docs leave to its user:
// it never reorders reduction loops, spreads or pads one, or picks vectors that
// are too short. So a difference is the compiler's fault.

#include "dialects/linalg/NamedOpTable.h"
#include "dialects/linalg/Structured.h"
#include "generators/Passes.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"

namespace lockstep::transform {

using linalg::StructuredOp;

static constexpr StringRef handle = "!transform.any_op";

namespace {
class ScriptWriter {
public:
  ScriptWriter(StructuredOp op, Tape &tape, const Vocabulary &vocabulary)
      : op(op), tape(tape), vocabulary(vocabulary),
        ranges(linalg::staticLoopRanges(op)) {
    for (auto [loop, iterator] : llvm::enumerate(op.getIterators()))
      (iterator == linalg::Iterator::parallel ? parallel : reductions)
          .push_back(static_cast<int64_t>(loop));
  }

  /// The lines that transform `%op`.
  std::string drawStep();

private:
  /// What follows a step's operand.
  struct Call {
    std::string arguments;
    size_t numResults = 1;
    /// Whether its type is only that of the operand.
    bool isBare = false;
    /// Whether it works on a tile of the op, which an earlier line makes.
    bool isOnTile = false;
  };

  static std::string spell(StringRef step, StringRef operand, const Call &call);

  /// A size for each loop. Those of `loops` may be above 0, and one of them is.
  Ints drawSizes(ArrayRef<int64_t> loops);
  /// The loops that can be cut into tiles with no change in the order of a
  /// reduction.
  Ints tileableLoops() const;
  /// Keeps the reduction loops in their order.
  Ints drawOrder();

  Call plain() { return {}; }
  Call tile();
  Call tileInParallel();
  Call tileReduction();
  Call tileReductionInParallel();
  Call fuse();
  Call split();
  Call splitReduction();
  Call interchange();
  Call pack();
  Call pad();
  Call promote();
  Call vectorize();
  Call toMatmul() { return {"", 2}; }
  Call transposeMatmul() { return {tape.pick({"<lhs>", "<rhs>"})}; }

  /// An attribute dictionary with `fixed` and some of `flags`.
  std::string anyFlags(ArrayRef<StringRef> flags,
                       SmallVector<std::string> fixed = {});

  StructuredOp op;
  Tape &tape;
  const Vocabulary &vocabulary;
  Ints ranges, parallel, reductions;
};
} // namespace

static std::string listOf(ArrayRef<int64_t> numbers) {
  return '[' + joinInts(numbers) + ']';
}

static size_t countTiled(ArrayRef<int64_t> sizes) {
  return sizes.size() - llvm::count(sizes, 0);
}

std::string ScriptWriter::anyFlags(ArrayRef<StringRef> flags,
                                   SmallVector<std::string> fixed) {
  for (StringRef flag : flags)
    if (tape.oneIn(3))
      fixed.push_back(flag.str());
  return fixed.empty() ? "" : " {" + llvm::join(fixed, ", ") + "}";
}

Ints ScriptWriter::drawSizes(ArrayRef<int64_t> loops) {
  Ints sizes(ranges.size());
  int64_t certain = tape.pick(loops);
  for (int64_t loop : loops)
    if (loop == certain || tape.oneIn(3))
      sizes[loop] = tape.pick<int64_t>({1, 2, 2, 3});
  return sizes;
}

Ints ScriptWriter::tileableLoops() const {
  Ints loops = parallel;
  llvm::append_range(loops, ArrayRef(reductions).take_front());
  return loops;
}

Ints ScriptWriter::drawOrder() {
  Ints order = tape.permutation(ranges.size());
  const int64_t *next = reductions.begin();
  for (int64_t &loop : order)
    if (llvm::is_contained(reductions, loop))
      loop = *next++;
  return order;
}

ScriptWriter::Call ScriptWriter::tile() {
  Ints sizes = drawSizes(tileableLoops());
  std::string order =
      tape.oneIn(4) ? " interchange = " + listOf(drawOrder()) : "";
  return {"tile_sizes " + listOf(sizes) + order, 1 + countTiled(sizes)};
}

ScriptWriter::Call ScriptWriter::tileInParallel() {
  std::string unit = tape.pick({"tile_sizes ", "num_threads "});
  return {unit + listOf(drawSizes(parallel)), 2};
}

ScriptWriter::Call ScriptWriter::tileReduction() {
  return {"by tile_sizes = " + listOf(drawSizes(reductions)),
          3 + static_cast<size_t>(op.getNumDpsInits())};
}

ScriptWriter::Call ScriptWriter::tileReductionInParallel() {
  return {"by num_threads = " + listOf(drawSizes(tape.pick(reductions))),
          3 + static_cast<size_t>(op.getNumDpsInits())};
}

ScriptWriter::Call ScriptWriter::fuse() {
  Ints sizes = drawSizes(tileableLoops());
  return {"tile_sizes " + listOf(sizes) + anyFlags({"apply_cleanup"}),
          1 + countTiled(sizes)};
}

ScriptWriter::Call ScriptWriter::split() {
  int64_t loop = tape.pick(tileableLoops());
  return {text("after {0} {{dimension = {1}}", tape.between(1, 2), loop), 1,
          /*isBare=*/true};
}

ScriptWriter::Call ScriptWriter::splitReduction() {
  SmallVector<std::string> fixed{text("split_factor = {0}", tape.between(2, 3)),
                                 text("insert_split_dimension = {0}",
                                      tape.between(0, std::ssize(parallel)))};
  return {anyFlags({"inner_parallel"}, fixed), 4};
}

ScriptWriter::Call ScriptWriter::interchange() {
  return {"iterator_interchange = " + listOf(drawOrder())};
}

ScriptWriter::Call ScriptWriter::pack() {
  // The loops within a tile go last, so only the last reduction keeps its
  // place.
  Ints loops = parallel;
  llvm::append_range(loops, ArrayRef(reductions).take_back());
  return {"packed_sizes = " + listOf(drawSizes(loops))};
}

ScriptWriter::Call ScriptWriter::pad() {
  // Nothing is undefined for 1, and what is computed from it is cut off again.
  auto values = llvm::map_to_vector(op->getOperandTypes(), [&](Type type) {
    return text("{0}", Attribute(mlir::Builder(op).getOneAttr(
                           mlir::getElementTypeOrSelf(type))));
  });
  int64_t loop = tape.pick(parallel);
  return {text("pad_to_multiple_of [{0}] {{padding_dimensions = [{1}], "
               "padding_values = [{2}]}",
               tape.between(2, 4), loop, llvm::join(values, ", ")),
          3};
}

/// Only operands that are views get a buffer of their own.
ScriptWriter::Call ScriptWriter::promote() {
  return {.arguments = anyFlags({"use_alloca"}), .isOnTile = true};
}

ScriptWriter::Call ScriptWriter::vectorize() {
  Ints sizes = ranges;
  bool masks = tape.oneIn(3);
  for (int64_t &size : sizes)
    size += masks && tape.oneIn(2);
  return {(masks ? "vector_sizes " + listOf(sizes) : "") +
              anyFlags({"create_named_contraction"}),
          0, /*isBare=*/true};
}

std::string ScriptWriter::spell(StringRef step, StringRef operand,
                                const Call &call) {
  std::string results =
      llvm::join(SmallVector<StringRef>(call.numResults, handle), ", ");
  return text(
      "transform.structured.{0} {1}{2}{3} : {4}", step, operand,
      call.arguments.empty() ? "" : " ", StringRef(call.arguments).ltrim(),
      call.isBare
          ? handle.str()
          : text(call.numResults == 1 ? "({0}) -> {1}" : "({0}) -> ({1})",
                 handle, results));
}

std::string ScriptWriter::drawStep() {
  auto named = dyn_cast<linalg::NamedOp>(*op);
  StringRef name = op->getName().stripDialect();
  bool isOnTensors = op->getNumResults() > 0, hasLoops = !ranges.empty(),
       spreads = !parallel.empty(),
       reduces = isOnTensors && !reductions.empty(),
       hasWindows = named && named.getRow().numWindows() > 0,
       isPlain = llvm::all_of(
           op.getMaps(),
           [](AffineMap map) { return map.isProjectedPermutation(); }),
       hasOnes = llvm::all_of(
           op->getOperandTypes(),
           [](Type type) {
             return mlir::getElementTypeOrSelf(type).isIntOrIndexOrFloat();
           }),
       fuses =
           isOnTensors && llvm::any_of(op->getOperands(), [](Value operand) {
             return operand.getDefiningOp() &&
                    operand.getDefiningOp()->getNumOperands() > 0;
           });
  struct Step {
    StringRef name;
    Call (ScriptWriter::*draw)();
    bool applies;
    unsigned weight;
  };
  using Self = ScriptWriter;
  // clang-format off
  const Step steps[] = {
      {"generalize",                  &Self::plain,                   true, 1},
      {"tile_using_for",              &Self::tile,                    hasLoops, 6},
      {"tile_using_forall",           &Self::tileInParallel,          spreads, 3},
      {"tile_reduction_using_for",    &Self::tileReduction,           reduces, 6},
      {"tile_reduction_using_forall", &Self::tileReductionInParallel, reduces, 4},
      {"fuse",                        &Self::fuse,                    hasLoops && fuses, 8},
      {"split",                       &Self::split,                   hasLoops, 2},
      {"split_reduction",             &Self::splitReduction,          reduces && reductions.size() == 1, 8},
      {"interchange",                 &Self::interchange,             name == "generic" && ranges.size() > 1, 2},
      {"pack",                        &Self::pack,                    hasLoops && isOnTensors && isPlain, 4},
      {"pad",                         &Self::pad,                     spreads && isOnTensors && isPlain && hasOnes, 2},
      {"promote",                     &Self::promote,                 !isOnTensors && hasLoops && isPlain, 6},
      {"flatten_elementwise",         &Self::plain,                   isPlain && reductions.empty() && ranges.size() > 1, 1},
      {"vectorize",                   &Self::vectorize,               ShapedType::isStaticShape(ranges) && (isPlain || hasWindows), 10},
      {"decompose",                   &Self::plain,                   isOnTensors && hasWindows && named.getRow().numWindows() == 2 && llvm::count(ranges, 1) > 1, 30},
      {"convert_conv2d_to_img2col",   &Self::toMatmul,                isOnTensors && name.contains("conv_2d_n"), 10},
      {"transpose_conv2d",            &Self::plain,                   name.starts_with("conv_2d_nhwc_fhwc"), 20},
      {"transpose_matmul",            &Self::transposeMatmul,         name == "matmul" || name == "batch_matmul", 12}};
  // clang-format on
  const Step &step =
      steps[tape.weighted(llvm::map_to_vector(steps, [&](const Step &one) {
        return one.applies && vocabulary.hasOp("transform.structured." +
                                               one.name.str())
                   ? one.weight
                   : 0;
      }))];
  Call call = (this->*step.draw)();
  if (!call.isOnTile)
    return spell(step.name, "%op", call);
  Call tiling = tile();
  return text("%tile:{0} = {1}\n    {2}", tiling.numResults,
              spell("tile_using_for", "%op", tiling),
              spell(step.name, "%tile#0", call));
}

/// The pass that runs the script, and often one that works on what `step` left.
static std::vector<std::string> drawPipeline(StringRef step, Tape &tape,
                                             const Vocabulary &vocabulary) {
  std::vector<std::string> passes{"transform-interpreter"};
  unsigned onPacks = step.contains(".pack ") ? 4 : 0;
  auto patterns = [&](StringRef set) {
    return PassChoice{text("test-linalg-transform-patterns{{{0}}", set),
                      onPacks, "func.func"};
  };
  if (tape.oneIn(onPacks ? 2 : 3))
    drawPass({{"canonicalize", 8},
              {"fold-tensor-subset-ops", 2},
              {"loop-invariant-subset-hoisting", 1},
              {"one-shot-bufferize{bufferize-function-boundaries}", 4},
              {"test-linalg-data-layout-propagation", 3 * onPacks, "func.func"},
              patterns("test-simplify-pack-unpack-patterns"),
              patterns("test-fold-into-pack-and-unpack"),
              patterns("test-decompose-linalg-pack"),
              patterns("test-decompose-tensor-unpack")},
             tape, vocabulary, passes);
  return passes;
}

Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context) {
  // The script's choices come first, so that they outlast a change of program.
  std::array<uint8_t, 24> bytes{};
  std::ranges::generate(bytes, [&] { return tape.below(256); });
  Tape choices(bytes);
  Generated program = linalg::generate(tape, vocabulary, context);
  auto module = mlir::parseSourceString<ModuleOp>(
      program.text, {&context, /*verifyAfterParse=*/false});
  SmallVector<StructuredOp> ops;
  module->walk([&](StructuredOp op) { ops.push_back(op); });
  if (ops.empty())
    return program;
  StructuredOp op = choices.oneIn(2) ? choices.pick(ops) : ops.back();
  op->setAttr("chosen", mlir::UnitAttr::get(&context));

  std::string text;
  llvm::raw_string_ostream out(text);
  module->getBody()->front().print(
      out, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
  std::string step = ScriptWriter(op, choices, vocabulary).drawStep();
  out << "\nmodule attributes {transform.with_named_sequence} {\n"
      << "  transform.named_sequence @__transform_main(%root: " << handle
      << ") {\n"
      << "    %op = transform.structured.match attributes {chosen} in %root : ("
      << handle << ") -> " << handle << "\n"
      << "    " << step << "\n"
      << "    transform.yield\n  }\n}\n";
  return {std::move(text), drawPipeline(step, choices, vocabulary)};
}

} // namespace lockstep::transform
