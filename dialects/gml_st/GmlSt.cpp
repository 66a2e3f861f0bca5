#include "dialects/gml_st/GmlSt.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

// The generated parsers and printers call these by their bare names.
using mlir::parseDynamicIndexList;
using mlir::printDynamicIndexList;

#include "dialects/gml_st/GmlSt.dialect.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "dialects/gml_st/GmlSt.typedef.cpp.inc"
#define GET_OP_CLASSES
#include "dialects/gml_st/GmlSt.op.cpp.inc"

namespace lockstep::gml_st {

void GmlStDialect::initialize() {
  addTypes<TileType, PointType>();
  addOperations<
#define GET_OP_LIST
#include "dialects/gml_st/GmlSt.op.cpp.inc"
      >();
}

Type TileType::parse(mlir::AsmParser &parser) {
  Ints shape;
  if (parser.parseLess() ||
      parser.parseDimensionList(shape, /*allowDynamic=*/true,
                                /*withTrailingX=*/false) ||
      parser.parseGreater())
    return {};
  return get(parser.getContext(), shape);
}

void TileType::print(mlir::AsmPrinter &printer) const {
  printer << '<';
  printer.printDimensionList(getShape());
  printer << '>';
}

} // namespace lockstep::gml_st
