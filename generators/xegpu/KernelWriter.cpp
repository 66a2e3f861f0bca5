// The outline of a kernel, and its control flow.

#include "generators/xegpu/KernelWriter.h"

#include "generators/Passes.h"

#include "llvm/Support/SaveAndRestore.h"

namespace lockstep::xegpu {

ValueType Want::type() const {
  ValueType type{ValueType::Kind::Vector, {}, element};
  for (int64_t size : spread.shape())
    type.shape.push_back({size});
  return type;
}

Operand KernelWriter::vectorOp(const Want &want, const Twine &head,
                               const Twine &types) {
  return define(want.type(), head + " {layout_result_0 = " + want.spread.str() +
                                 "} : " + types + want.type().str());
}

Operand KernelWriter::produce(const Want &want) {
  struct Row {
    Maker make;
    unsigned weight;
  };
  using Self = KernelWriter;
  static constexpr Row leaves[] = {{&Self::loadBlock, 14}, {&Self::gather, 3},
                                   {&Self::reuse, 4},      {&Self::splat, 2},
                                   {&Self::scalar, 1},     {&Self::position, 2},
                                   {&Self::table, 1}};
  static constexpr Row nodes[] = {
      {&Self::pointwise, 8},      {&Self::convert, 2},   {&Self::choice, 2},
      {&Self::broadcast, 5},      {&Self::transpose, 5}, {&Self::shapeCast, 4},
      {&Self::reduction, 12},     {&Self::dpas, 5},      {&Self::relayout, 3},
      {&Self::forLoop, 2},        {&Self::branch, 2},    {&Self::whileLoop, 1},
      {&Self::viaSharedMemory, 2}};
  Made made;
  auto attempt = [&](ArrayRef<Row> rows) {
    auto weights = llvm::map_to_vector(rows, std::mem_fn(&Row::weight));
    for (int tries = 0; tries < 4 && !made; ++tries)
      made = (this->*rows[tape.weighted(weights)].make)(want);
  };
  if (budget > 0 && tape.below(4) > 0) {
    --budget;
    attempt(nodes);
  }
  attempt(leaves);
  for (Maker make : {&Self::gather, &Self::splat})
    made = made ? made : (this->*make)(want);
  reachable.emplace_back(want, *made);
  return *made;
}

KernelWriter::Made KernelWriter::reuse(const Want &want) {
  for (auto &[held, value] : llvm::reverse(reachable))
    if (held == want)
      return value;
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

void KernelWriter::inBlock(function_ref<void()> writeOps) {
  llvm::SaveAndRestore values(reachable);
  llvm::SaveAndRestore loops(counters);
  std::string before = std::exchange(body, "");
  writeOps();
  for (StringRef line : llvm::split(StringRef(body).rtrim('\n'), '\n'))
    before += ("  " + line + "\n").str();
  body = std::move(before);
}

KernelWriter::Made KernelWriter::forLoop(const Want &want) {
  if (want.spread.numSlices() > 0 && !isAmbitious())
    return std::nullopt;
  Operand init = produce(want), carried{freshName(), want.type()};
  std::string low = index(0).name,
              high = index(tape.pick<int64_t>({2, 3, 0})).name,
              stride = index(1).name, counter = freshName();
  Operand result = define(
      want.type(),
      text("scf.for {0} = {1} to {2} step {3} iter_args({4} = {5}) -> ({6}) {{",
           counter, low, high, stride, carried.name, init.name,
           want.type().str()));
  inBlock([&] {
    counters.push_back(counter);
    reachable.emplace_back(want, carried);
    write("scf.yield " + withTypes(combine(want, carried, produce(want))));
  });
  write("} {layout_result_0 = " + want.spread.str() + "}");
  return result;
}

KernelWriter::Made KernelWriter::whileLoop(const Want &want) {
  Operand init = produce(want), zero = index(0), one = index(1),
          limit = index(2);
  Operand result{freshName(), want.type()}, carried{freshName(), want.type()},
      counter{freshName(), zero.type};
  std::string types = typesOf({carried, counter});
  write(text("{0}, {1} = scf.while ({2} = {3}, {4} = {5}) : ({6}) -> ({6}) {{",
             result.name, freshName(), carried.name, init.name, counter.name,
             zero.name, types));
  inBlock([&] {
    Operand goesOn =
        define(ValueType::scalar(builder.getI1Type()),
               "arith.cmpi slt, " + namesOf({counter, limit}) + " : index");
    write("scf.condition(" + goesOn.name + ") " +
          withTypes({carried, counter}));
  });
  write("} do {");
  write(text("^bb0({0}: {1}, {2}: index):", carried.name, want.type().str(),
             counter.name));
  inBlock([&] {
    counters.push_back(counter.name);
    Operand next = combine(want, carried, produce(want));
    Operand counted =
        define(zero.type, "arith.addi " + namesOf({counter, one}) + " : index");
    write("scf.yield " + withTypes({next, counted}));
  });
  write("} attributes {layout_result_0 = " + want.spread.str() + "}");
  return result;
}

KernelWriter::Made KernelWriter::branch(const Want &want) {
  Operand result =
      define(want.type(), text("scf.if {0} -> ({1}) {{", addArgument("i1"),
                               want.type().str()));
  // A barrier under a condition on the input would leave the kernel unproved.
  llvm::SaveAndRestore conditional(mayWait, false);
  for (const std::string &end :
       {std::string("} else {"),
        "} {layout_result_0 = " + want.spread.str() + "}"}) {
    inBlock([&] { write("scf.yield " + withTypes(produce(want))); });
    write(end);
  }
  return result;
}

//===----------------------------------------------------------------------===//
// The kernel
//===----------------------------------------------------------------------===//

void KernelWriter::writeStores(const Style &style) {
  for (unsigned count = 1 + tape.oneIn(6); count > 0; --count) {
    budget = static_cast<int>(tape.between(1, 4));
    Spread spread = Spread::draw(
        tape, style,
        tape.pick<size_t>(
            {2, 1, 2, 2, 2, 1, 2, style.hasRounds && !hasAmbitions ? 2U : 3U}));
    if (spread.rank() > 1 && vocabulary.hasOp("xegpu.slice") && tape.oneIn(4))
      spread = spread.without(tape.below(spread.rank()));
    Type f32 = builder.getF32Type(), i32 = builder.getI32Type();
    store({spread, tape.pick<Type>({f32, i32, f32, i32, builder.getF16Type(),
                                    builder.getI8Type()})});
  }
}

void KernelWriter::writeRange(Style style, int64_t first) {
  int64_t end = first + style.numSubgroups;
  ValueType bit = ValueType::scalar(builder.getI1Type());
  Operand low = index(first), high = index(end),
          id = define(low.type, "gpu.subgroup_id : index");
  Operand above =
              define(bit, "arith.cmpi sge, " + namesOf({id, low}) + " : index"),
          below = define(bit,
                         "arith.cmpi slt, " + namesOf({id, high}) + " : index");
  write("scf.if " +
        define(bit, "arith.andi " + namesOf({above, below}) + " : i1").name +
        " {");
  mayWait = false;
  inBlock([&] { writeStores(style); });
  write(text("} {{sg_id_range = #xegpu.range<[{0}, {1}]>}", first, end));
}

Generated KernelWriter::generate() {
  hasAmbitions = tape.oneIn(5);
  bool mayBlock = vocabulary.hasPass("xegpu-blocking");
  Style style{.numSubgroups = tape.pick<int64_t>({2, 4, 4, 2, 6, 8, 3, 1}),
              .hasRounds = tape.oneIn(2),
              .hasBlocks = tape.oneIn(5),
              .statesOrder = tape.oneIn(2),
              .omitsTiles = tape.oneIn(8)};
  if (style.hasBlocks && mayBlock && tape.oneIn(2))
    style.numSubgroups = 0;

  if (style.numSubgroups > 0 && vocabulary.hasOp("xegpu.range") &&
      tape.oneIn(5)) {
    int64_t first = tape.between(0, 3);
    writeRange(style, first);
    if (first > 0 && tape.oneIn(3)) {
      style.numSubgroups = first;
      writeRange(style, 0);
    }
  } else {
    writeStores(style);
  }

  std::vector<std::string> passes;
  auto maybe = [&](bool isWanted, ArrayRef<PassChoice> choices) {
    if (isWanted)
      drawPass(choices, tape, vocabulary, passes);
  };
  maybe(style.numSubgroups > 0,
        {{"xegpu-wg-to-sg-distribute", 1, "gpu.module"}});
  maybe(style.hasBlocks && (passes.empty() || tape.oneIn(2)),
        {{"xegpu-blocking", 1, "gpu.module"}});
  maybe(passes.empty() || tape.oneIn(8), {{"canonicalize", 2}, {"cse", 1}});

  std::string head = "gpu.func @k(" + llvm::join(parameters, ", ") + ")";
  if (!attributions.empty())
    head += " workgroup(" + llvm::join(attributions, ", ") + ")";
  return {text("gpu.module @m {{\n{0} kernel{1} {{\n{2}  gpu.return\n}\n}\n",
               head,
               usesGrid ? " attributes {known_grid_size = array<i32: 2, 1, 1>}"
                        : "",
               body),
          std::move(passes)};
}

Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context) {
  return KernelWriter(tape, vocabulary, context).generate();
}

} // namespace lockstep::xegpu
