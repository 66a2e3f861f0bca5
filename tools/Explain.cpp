// `lockstep explain`: a picture of who holds what.

#include "dialects/Dialects.h"
#include "reference/shard/Placement.h"
#include "reference/terms/TermArena.h"
#include "reference/xegpu/Ownership.h"
#include "tools/Flags.h"

#include <set>

namespace lockstep {

static constexpr int64_t maxCells = 1 << 12;

namespace {
/// A shape cut into cells, each of which has one set of holders.
struct Picture {
  Error print() const;

  std::string title;
  /// For each dimension: 0, where each further cell starts, and the size.
  SmallVector<Ints> boundaries;
  std::function<std::string(ArrayRef<int64_t>)> holdersAt;
};
} // namespace

/// "0-3,6".
static std::string listNumbers(ArrayRef<int64_t> numbers) {
  SmallVector<std::string> runs;
  while (!numbers.empty()) {
    size_t length = 1;
    while (length < numbers.size() &&
           numbers[length] == numbers[length - 1] + 1)
      ++length;
    runs.push_back(length > 2 ? text("{0}-{1}", numbers[0], numbers[length - 1])
                              : joinInts(numbers.take_front(length), ","));
    numbers = numbers.drop_front(length);
  }
  return llvm::join(runs, ",");
}

/// The last dimension goes across, and all others go down.
Error Picture::print() const {
  Ints counts(llvm::map_range(
      boundaries, [](const Ints &cuts) { return std::ssize(cuts) - 1; }));
  if (volume(counts) > maxCells)
    return makeError("{0}: there are more than {1} tiles to draw", title,
                     maxCells);
  auto label = [&](size_t d, int64_t cell) {
    return text("{0}:{1}", boundaries[d][cell], boundaries[d][cell + 1]);
  };
  std::vector<std::vector<std::string>> rows{{""}};
  for (int64_t cell : llvm::seq(counts.empty() ? 0 : counts.back()))
    rows[0].push_back(label(counts.size() - 1, cell));
  forEachPosition(counts, [&](ArrayRef<int64_t> cell) {
    Ints position;
    SmallVector<std::string> labels;
    for (auto [d, index] : llvm::enumerate(cell)) {
      position.push_back(boundaries[d][index]);
      if (d + 1 < cell.size())
        labels.push_back(label(d, index));
    }
    if (cell.empty() || cell.back() == 0)
      rows.push_back({llvm::join(labels, ", ")});
    rows.back().push_back(holdersAt(position));
  });

  std::vector<size_t> widths(rows.back().size() + rows[0].size());
  for (const auto &row : rows)
    for (auto [width, entry] : llvm::zip(widths, row))
      width = std::max(width, entry.size());
  llvm::outs() << title << '\n';
  for (const auto &row : rows) {
    std::string line;
    for (auto [width, entry] : llvm::zip(widths, row))
      line += "  " + entry + std::string(width - entry.size(), ' ');
    llvm::outs() << StringRef(line).rtrim() << '\n';
  }
  return Error::success();
}

static Expected<Picture> drawLayout(xegpu::Layout layout,
                                    ArrayRef<int64_t> shape,
                                    xegpu::RangeAttr range) {
  std::string subject = text("{0} with {1}", joinInts(shape, "x"), layout);
  if (std::optional<std::string> misfit = xegpu::findMisfit(layout, shape))
    return makeError("{0} {1}", joinInts(shape, "x"), *misfit);
  if (layout.getNumSubgroups() > xegpu::maxSubgroups)
    return makeError("{0}: there are more than {1} subgroups", subject,
                     xegpu::maxSubgroups);
  xegpu::Subgroups all = xegpu::subgroupsOf(range, layout.getNumSubgroups());
  xegpu::Ownership ownership(layout, shape, all);
  Picture picture{
      text("{0}: tiles of {1} on subgroups {2}", subject,
           joinInts(ownership.tileShape, "x"), listNumbers(xegpu::idsOf(all))),
      {},
      [=](ArrayRef<int64_t> position) {
        return listNumbers(xegpu::idsOf(ownership.ownersOf(position)));
      }};
  for (auto [size, tile] : llvm::zip(shape, ownership.tileShape)) {
    Ints &cuts = picture.boundaries.emplace_back();
    for (int64_t start = 0; start <= size; start += tile)
      cuts.push_back(start);
  }
  return picture;
}

/// Devices that have a cell only as a halo are in brackets.
static Expected<Picture> drawSharding(shard::ShardOp annotation) {
  ArrayRef<int64_t> shape = annotation.getType().getShape();
  std::optional<shard::Sharding> sharding = shard::Sharding::of(annotation);
  if (!sharding || ShapedType::isDynamicShape(shape) ||
      ShapedType::isDynamicShape(sharding->grid.getShape()))
    return Picture{text("{0}: its sizes or its sharding are dynamic",
                        annotation.getType()),
                   {},
                   [](ArrayRef<int64_t>) { return "?"; }};
  shard::Grid grid(sharding->grid);
  if (grid.size() > maxCells)
    return makeError("there are more than {0} devices to draw", maxCells);
  shard::Sharding core = *sharding;
  for (shard::Cut &cut : core.cuts)
    cut = cut.withoutHalo();

  std::array<std::vector<shard::Box>, 2> boxes;
  SmallVector<std::set<int64_t>> cuts(shape.size());
  for (auto [list, how] : llvm::zip(boxes, std::array{core, *sharding}))
    for (int64_t device : llvm::seq(grid.size())) {
      const shard::Box &box = list.emplace_back(toIndex(shape), how, device);
      for (auto [set, start, length, size] :
           llvm::zip(cuts, box.starts, box.sizes, shape))
        set.insert({std::clamp<int64_t>(start.toInt(), 0, size),
                    std::clamp<int64_t>((start + length).toInt(), 0, size)});
    }
  Picture picture{
      text("{0} on the {1} grid @{2}, {3}: devices in row-major order",
           joinInts(shape, "x"), joinInts(grid.shape, "x"),
           sharding->grid.getSymName(), sharding->str())};
  for (const std::set<int64_t> &set : cuts)
    picture.boundaries.emplace_back(set.begin(), set.end());
  picture.holdersAt = [=](ArrayRef<int64_t> position) {
    auto holds = [&](const shard::Box &box) {
      Index within = toIndex(position);
      for (auto [index, start] : llvm::zip(within, box.starts))
        index = index - start;
      return contains(box.sizes, within).isTrue();
    };
    std::array<Ints, 2> holders;
    for (int64_t device : llvm::seq(grid.size()))
      if (holds(boxes[1][device]))
        holders[!holds(boxes[0][device])].push_back(device);
    return listNumbers(holders[0]) +
           (holders[1].empty() ? "" : " (" + listNumbers(holders[1]) + ")");
  };
  return picture;
}

/// Prints each distinct picture that the ops of `text` give.
static Error explainText(StringRef source, StringRef name,
                         std::set<std::string> &shown) {
  std::unique_ptr<MLIRContext> context = createContext();
  Module module = Module::read(source, ownRelease, *context);
  if (const Complaint *complaint = module.anyComplaint())
    return name.empty() ? makeError("{0}", complaint->message)
                        : makeError("{0}:{1}: {2}", name, complaint->place.line,
                                    complaint->message);
  TermArena arena;
  Error errors = Error::success();
  auto show = [&](Expected<Picture> picture) {
    if (picture && !shown.insert(picture->title).second)
      return;
    llvm::outs() << (picture && shown.size() > 1 ? "\n" : "");
    errors = joinErrors(std::move(errors),
                        picture ? picture->print() : picture.takeError());
  };
  auto showAll = [&](Operation *op) {
    if (auto annotation = dyn_cast<shard::ShardOp>(op))
      show(drawSharding(annotation));
    for (Value value : llvm::concat<Value>(
             op->getResults(),
             op->getOperands().take_front(
                 isa<xegpu::StoreMatrixOp, xegpu::ScatterOp>(op))))
      if (xegpu::Layout layout = op->getNumResults()
                                     ? xegpu::statedLayout(value)
                                     : xegpu::accessLayout(op);
          xegpu::hasSubgroups(layout))
        show(drawLayout(layout, xegpu::sizesOf(value),
                        xegpu::enclosingRange(op)));
  };
  try {
    module.op->walk(showAll);
  } catch (const Halt &halt) {
    show(makeError("{0}", halt.message));
  }
  return errors;
}

Expected<int> runExplain(const Invocation &invocation) {
  Flag<std::string> subject("", "", "<file, layout or split_axes>",
                            cl::Positional, cl::Required);
  Flag<std::string> shape(
      "shape", "4x8",
      "The sizes to draw a layout or a sharding for. Without "
      "them, all that a file has are drawn");
  Flag<std::string> grid("grid", "2x3", "The devices, for a sharding");
  invocation.parse();

  std::set<std::string> shown;
  auto explainAll = [&]() -> Error {
    if (!grid.empty() && shape.empty())
      return makeError("--grid needs --shape");
    if (!grid.empty())
      return explainText(
          text("shard.grid @g(shape = {0})\n"
               "%t = tensor.empty() : tensor<{1}xi1>\n"
               "%s = shard.sharding @g split_axes = {2} : !shard.sharding\n"
               "%r = shard.shard %t to %s : tensor<{1}xi1>",
               grid.getValue(), shape.getValue(), subject.getValue()),
          "", shown);
    if (!shape.empty())
      return explainText(
          text("%v = ub.poison {{layout_result_0 = {0}} : vector<{1}xi1>",
               subject.getValue(), shape.getValue()),
          "", shown);
    Expected<TestFile> file = TestFile::load(subject);
    if (!file)
      return file.takeError();
    for (const Chunk &chunk : file->chunks)
      if (Error error = explainText(chunk.text, subject, shown))
        return error;
    return Error::success();
  };
  if (Error error = explainAll())
    return error;
  if (shown.empty())
    return makeError("'{0}' has no sharding, and no layout with sg_layout; "
                     "split_axes need --grid",
                     subject.getValue());
  return 0;
}

} // namespace lockstep
