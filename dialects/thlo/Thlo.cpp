// The dialect, and the syntax and effects that all its ops share.

#include "dialects/thlo/Thlo.h"

#include "dialects/gml_st/GmlSt.h"
#include "dialects/linalg/Linalg.h"
#include "dialects/thlo/Registration.h"

namespace lockstep::thlo {

/// `ins(%a : A, %b : B) outs(%init : T) {attributes}`.
static ParseResult parseInsAndOuts(OpAsmParser &parser, OperationState &state) {
  Type type;
  auto parseOne = [&] {
    OpAsmParser::UnresolvedOperand operand;
    return failure(parser.parseOperand(operand) ||
                   parser.parseColonType(type) ||
                   parser.resolveOperand(operand, type, state.operands));
  };
  if ((succeeded(parser.parseOptionalKeyword("ins")) &&
       parser.parseCommaSeparatedList(OpAsmParser::Delimiter::Paren,
                                      parseOne)) ||
      parser.parseKeyword("outs") || parser.parseLParen() ||
      failed(parseOne()) || parser.parseRParen())
    return failure();
  if (isa<TensorType>(type))
    state.addTypes(type);
  llvm::SMLoc place = parser.getCurrentLocation();
  return failure(parser.parseOptionalAttrDict(state.attributes) ||
                 failed(state.name.verifyInherentAttrs(state.attributes, [&] {
                   return parser.emitError(place);
                 })));
}

static void printInsAndOuts(OpAsmPrinter &printer, Operation *op) {
  auto printOne = [&](Value operand) {
    printer << operand << " : " << operand.getType();
  };
  printer << " ins(";
  llvm::interleaveComma(op->getOperands().drop_back(), printer, printOne);
  printer << ") outs(";
  printOne(op->getOperands().back());
  printer << ')';
  printer.printOptionalAttrDict(op->getAttrs());
}

static void
collectEffects(Operation *op,
               SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &effects) {
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isa<MemRefType>(operand.get().getType()))
      continue;
    bool isInit = &operand == &op->getOpOperands().back();
    if (!isInit || isa<ScatterOp>(op))
      effects.emplace_back(mlir::MemoryEffects::Read::get(), &operand);
    if (isInit)
      effects.emplace_back(mlir::MemoryEffects::Write::get(), &operand);
  }
}

} // namespace lockstep::thlo

#include "dialects/thlo/Thlo.dialect.cpp.inc"
#define GET_OP_CLASSES
#include "dialects/thlo/Thlo.op.cpp.inc"

namespace lockstep::thlo {

void ThloDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialects/thlo/Thlo.op.cpp.inc"
      >();
}

void registerDialects(mlir::DialectRegistry &registry) {
  registry.insert<ThloDialect, gml_st::GmlStDialect>();
}

} // namespace lockstep::thlo
