// Composing sets, against a model that lists each set's positions.

#include "dialects/gml_st/GmlSt.h"
#include "tests/Harness.h"

namespace lockstep::gml_st {
namespace {

/// A chain of sets that starts at a space, with its last link spelled out.
struct Chain {
  Chain() {
    for (int64_t d : llvm::seq(draw(1, 3))) {
      extents.push_back(draw(1, 12));
      axes.push_back({d, llvm::to_vector(llvm::seq(extents.back()))});
    }
    body = text("%s0 = gml_st.space [{0}] : {1}\n", joinInts(extents), type());
    for (int64_t left = draw(1, 5); left > 0; --left)
      draw(0, 2) == 0 ? pick() : narrow(/*toPoint=*/left == 1 && draw(0, 1));
  }

  Ints sizes() const {
    return Ints(llvm::map_range(
        axes, [](const Axis &axis) { return std::ssize(axis.positions); }));
  }
  std::string type() const {
    return isPoint ? "!gml_st.point"
                   : text("!gml_st.tile<{0}>", joinInts(sizes(), "x"));
  }
  void link(StringRef op, StringRef rest, StringRef from) {
    body += text("%s{0} = gml_st.{1} %s{2}{3} : {4} to {5}\n", length + 1, op,
                 length, rest, from, type());
    ++length;
  }

  void pick() {
    std::string from = type();
    std::vector<Axis> left = std::exchange(axes, {});
    Ints dims, unused = llvm::to_vector(llvm::seq(std::ssize(left)));
    for (int64_t count = draw(1, std::ssize(left)); count > 0; --count) {
      dims.push_back(drawFrom(unused));
      llvm::erase(unused, dims.back());
      axes.push_back(left[dims.back()]);
    }
    link(unused.empty() ? "transpose_dims" : "drop_dims",
         text(", [{0}]", joinInts(dims)), from);
  }

  void narrow(bool toPoint) {
    std::string from = type();
    isPoint = toPoint && !llvm::is_contained(sizes(), 0);
    Ints offsets, strides;
    for (Axis &axis : axes) {
      Ints all = std::exchange(axis.positions, {});
      offsets.push_back(draw(0, std::max<int64_t>(std::ssize(all) - 1, 0) / 2));
      strides.push_back(draw(0, 3));
      for (int64_t i = offsets.back(), left = isPoint ? 1 : draw(0, 8);
           left > 0 && i < std::ssize(all); i += strides.back(), --left)
        axis.positions.push_back(all[i]);
    }
    if (isPoint)
      return link("point", text(" [{0}]", joinInts(offsets)), from);
    link("tile",
         text(" [{0}] [{1}] [{2}]", joinInts(offsets), joinInts(sizes()),
              joinInts(strides)),
         from);
  }

  /// Reads the last set of a tensor that has the shape of its space.
  std::string function() const {
    Ints shape(llvm::map_range(
        axes, [&](const Axis &axis) { return extents[axis.origin]; }));
    return text("func.func @f(%a: tensor<{0}xi8>) -> {1} {{\n{2}%r = "
                "gml_st.materialize %a[%s{3}] : "
                "tensor<{0}xi8>[{4}]\nreturn %r : {1}\n}",
                joinInts(shape, "x"),
                isPoint ? "i8" : text("tensor<{0}xi8>", joinInts(sizes(), "x")),
                body, length, type());
  }

  struct Axis {
    /// Which dimension of the space it is, and the positions in that.
    int64_t origin;
    Ints positions;
  };
  Ints extents;
  std::vector<Axis> axes;
  bool isPoint = false;
  std::string body;
  unsigned length = 0;
};

constexpr StringRef compose = "gml-compose-set-ops";

PROPERTY(ComposeSets, GivesTheSamePositionsInOneStep) {
  Chain chain;
  Module module = parse(compile("own", chain.function(), compose));
  Value set = (*module.functions[0]
                    .op.getFunctionBody()
                    .getOps<MaterializeOp>()
                    .begin())
                  .getSet();
  Ints offsets(chain.axes.size(), 0), strides(chain.axes.size(), 1);
  if (auto tile = set.getDefiningOp<TileOp>()) {
    offsets.assign(tile.getStaticOffsets());
    strides.assign(tile.getStaticStrides());
    set = tile.getSuperset();
  } else if (auto point = set.getDefiningOp<PointOp>()) {
    offsets.assign(point.getStaticOffsets());
    set = point.getSuperset();
  }
  RC_ASSERT(static_cast<bool>(set.getDefiningOp<SpaceOp>()));
  for (auto [axis, offset, stride, extent] :
       llvm::zip_equal(chain.axes, offsets, strides,
                       cast<TileType>(set.getType()).getShape())) {
    RC_ASSERT(extent == chain.extents[axis.origin]);
    for (int64_t i : llvm::seq(std::ssize(axis.positions)))
      RC_ASSERT(axis.positions[i] == offset + i * stride);
  }
}

PROPERTY(ComposeSets, IsIdempotent) {
  std::string once = compile("own", Chain().function(), compose);
  RC_ASSERT(compile("own", once, compose) == once);
}

PROPERTY(ComposeSets, KeepsTheMeaningAndSoDoesLowering) {
  std::string function = Chain().function();
  for (StringRef pass : {compose, StringRef("gml-lower")}) {
    Verdict verdict = compare(function, compile("own", function, pass)).verdict;
    RC_ASSERT(verdict == Verdict::Proved ||
              (pass == compose && verdict == Verdict::Unchanged));
  }
}

} // namespace
} // namespace lockstep::gml_st
