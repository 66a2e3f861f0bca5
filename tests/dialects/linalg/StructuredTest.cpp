// The interfaces that `lockstep diff` cannot ask upstream about.

#include "dialects/linalg/Structured.h"
#include "dialects/linalg/Matchers.h"
#include "tests/Harness.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace lockstep::linalg {
namespace {

struct Structured : testing::Test {
  Module module = parse(R"(
    func.func @f(%image: tensor<1x?x4xf32>, %filter: tensor<3x4x8xf32>, %init: tensor<1x?x8xf32>) -> tensor<1x?x8xf32> {
      %r = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
        ins(%image, %filter : tensor<1x?x4xf32>, tensor<3x4x8xf32>) outs(%init : tensor<1x?x8xf32>) -> tensor<1x?x8xf32>
      return %r : tensor<1x?x8xf32>
    })");
  StructuredOp op =
      *module.functions[0].op.getFunctionBody().getOps<StructuredOp>().begin();
  OpBuilder builder{op};

  /// "8" for a constant, and "2:1" for dimension 1 of argument 2.
  static std::string describe(ArrayRef<OpFoldResult> sizes) {
    return llvm::join(
        llvm::map_to_vector(
            sizes,
            [](OpFoldResult size) {
              if (std::optional<int64_t> constant =
                      mlir::getConstantIntValue(size))
                return std::to_string(*constant);
              auto dim = cast<Value>(size).getDefiningOp<tensor::DimOp>();
              return text(
                  "{0}:{1}",
                  cast<mlir::BlockArgument>(dim.getSource()).getArgNumber(),
                  *dim.getConstantIndex());
            }),
        " ");
  }
};

TEST_F(Structured, LoopRangesComeFromBareDimensions) {
  EXPECT_EQ(describe(buildLoopRanges(builder, op)), "1 2:1 8 3 4");
}

TEST_F(Structured, ResultShapesAreTheInits) {
  EXPECT_EQ(describe(buildResultShapes(builder, op)[0]), "1 2:1 8");
}

TEST_F(Structured, OnlyTheImageCanBeDropped) {
  EXPECT_TRUE(canDropOperands(op, {0}));
  EXPECT_FALSE(canDropOperands(op, {1}));
  EXPECT_FALSE(canDropOperands(op, {0, 2}));
}

TEST_F(Structured, ConvolutionHasItsStridesAndDilations) {
  ConvolutionLoops loops = matchConvolution(op).value();
  EXPECT_EQ(loops.outputImage, Ints{1});
  EXPECT_EQ(loops.filterLoop, Ints{3});
  EXPECT_EQ(loops.strides, Ints{2});
  EXPECT_EQ(loops.dilations, Ints{3});
}

} // namespace
} // namespace lockstep::linalg
