// The types tensor_desc and mem_desc, and the attributes in them.

#include "dialects/xegpu/XeGPU.h"

#include "mlir/IR/DialectImplementation.h"

namespace lockstep::xegpu {

using Complain = function_ref<mlir::InFlightDiagnostic()>;

/// `<8x16xf32, #a, #b>`. `take` is offered each attribute, and may decline it.
static ParseResult parseDescriptor(mlir::AsmParser &parser,
                                   SmallVectorImpl<int64_t> &shape,
                                   Type &element,
                                   function_ref<bool(Attribute)> take) {
  if (parser.parseLess() || parser.parseDimensionList(shape) ||
      parser.parseType(element))
    return failure();
  while (succeeded(parser.parseOptionalComma())) {
    llvm::SMLoc loc = parser.getCurrentLocation();
    Attribute attribute;
    if (parser.parseAttribute(attribute))
      return failure();
    if (!take(attribute))
      return parser.emitError(loc, "this type cannot hold ") << attribute;
  }
  return parser.parseGreater();
}

static void printDescriptor(mlir::AsmPrinter &printer, ShapedType type,
                            ArrayRef<Attribute> attributes) {
  printer << '<';
  printer.printDimensionList(type.getShape());
  printer << 'x' << type.getElementType();
  for (Attribute attribute : attributes)
    if (attribute)
      printer << ", " << attribute;
  printer << '>';
}

static LogicalResult verifyShape(Complain complain, ArrayRef<int64_t> shape,
                                 Type element) {
  if (shape.empty() || *llvm::min_element(shape) < 1)
    return complain() << "a descriptor needs sizes that are fixed and positive";
  if (!element.isIntOrFloat())
    return complain() << "a descriptor cannot hold " << element;
  return success();
}

//===----------------------------------------------------------------------===//
// tensor_desc
//===----------------------------------------------------------------------===//

LogicalResult ScatterAttr::verify(Complain complain, MemorySpaceAttr,
                                  mlir::IntegerAttr chunkSize) {
  if (!chunkSize.getValue().isStrictlyPositive())
    return complain() << "chunk_size must be positive";
  return success();
}

Type TensorDescType::parse(mlir::AsmParser &parser) {
  llvm::SMLoc loc = parser.getCurrentLocation();
  Ints shape;
  Type element;
  Attribute encoding;
  LayoutAttr layout;
  if (parseDescriptor(parser, shape, element, [&](Attribute attribute) {
        if (!isa<BlockAttr, ScatterAttr>(attribute))
          return static_cast<bool>(layout = dyn_cast<LayoutAttr>(attribute));
        encoding = attribute;
        return true;
      }))
    return {};
  // Spelling out the defaults does not make another type.
  if (auto block = dyn_cast_if_present<BlockAttr>(encoding);
      block && block.getMemorySpace().getValue() == MemorySpace::global &&
      block.getArrayLength().getValue() == 1 &&
      block.getBoundaryCheck().getValue())
    encoding = {};
  return getChecked(Complain([&] { return parser.emitError(loc); }),
                    parser.getContext(), ArrayRef(shape), element, encoding,
                    layout);
}

void TensorDescType::print(mlir::AsmPrinter &printer) const {
  printDescriptor(printer, *this, {getEncoding(), getLayout()});
}

LogicalResult TensorDescType::verify(Complain complain, ArrayRef<int64_t> shape,
                                     Type element, Attribute encoding,
                                     LayoutAttr layout) {
  if (failed(verifyShape(complain, shape, element)))
    return failure();
  if (layout && layout.getRootDims().size() != shape.size())
    return complain() << "the layout has another rank than the descriptor";
  auto scatter = dyn_cast_if_present<ScatterAttr>(encoding);
  int64_t chunk = scatter ? scatter.getChunkSize().getInt() : 1;
  if (chunk == 1)
    return success();
  if (shape.size() == 1 || shape.back() != chunk)
    return complain() << "chunks need a last dimension of their own size";
  int64_t perLane = layout && layout.getLaneData()
                        ? layout.getLaneData().asArrayRef().back()
                        : chunk;
  if (int64_t bits = element.getIntOrFloatBitWidth();
      chunk * bits % 32 != 0 || perLane * bits % 32 != 0)
    return complain() << "a chunk, and a lane's part of it, must be a multiple "
                         "of 32 bits";
  return success();
}

ShapedType TensorDescType::cloneWith(std::optional<ArrayRef<int64_t>> shape,
                                     Type elementType) const {
  return get(getContext(), shape.value_or(getShape()), elementType,
             getEncoding(), getLayout());
}

bool TensorDescType::isScattered() const {
  return llvm::isa_and_present<ScatterAttr>(getEncoding());
}

MemorySpace TensorDescType::getMemorySpace() const {
  if (auto block = dyn_cast_if_present<BlockAttr>(getEncoding()))
    return block.getMemorySpace().getValue();
  return isScattered()
             ? cast<ScatterAttr>(getEncoding()).getMemorySpace().getValue()
             : MemorySpace::global;
}

int64_t TensorDescType::getChunkSize() const {
  auto scatter = dyn_cast_if_present<ScatterAttr>(getEncoding());
  return scatter ? scatter.getChunkSize().getInt() : 1;
}

int64_t TensorDescType::getArrayLength() const {
  auto block = dyn_cast_if_present<BlockAttr>(getEncoding());
  return block ? block.getArrayLength().getInt() : 1;
}

bool TensorDescType::checksBoundary() const {
  auto block = dyn_cast_if_present<BlockAttr>(getEncoding());
  return !block || block.getBoundaryCheck().getValue();
}

//===----------------------------------------------------------------------===//
// mem_desc
//===----------------------------------------------------------------------===//

Attribute MemLayoutAttr::parse(mlir::AsmParser &parser, Type) {
  mlir::NamedAttrList fields;
  auto parseField = [&]() -> ParseResult {
    StringRef name;
    Attribute value;
    if (parser.parseKeyword(&name) || parser.parseEqual() ||
        parser.parseAttribute(value))
      return failure();
    if (fields.set(name, value))
      return parser.emitError(parser.getNameLoc()) << name << " is given twice";
    return success();
  };
  if (parser.parseCommaSeparatedList(mlir::AsmParser::Delimiter::LessGreater,
                                     parseField))
    return {};
  return get(parser.getContext(), fields.getDictionary(parser.getContext()));
}

void MemLayoutAttr::print(mlir::AsmPrinter &printer) const {
  printer << '<';
  llvm::interleaveComma(getFields(), printer, [&](mlir::NamedAttribute field) {
    printer << field.getName().getValue() << " = " << field.getValue();
  });
  printer << '>';
}

Type MemDescType::parse(mlir::AsmParser &parser) {
  llvm::SMLoc loc = parser.getCurrentLocation();
  Ints shape;
  Type element;
  MemLayoutAttr layout;
  if (parseDescriptor(parser, shape, element, [&](Attribute attribute) {
        return !layout && (layout = dyn_cast<MemLayoutAttr>(attribute));
      }))
    return {};
  return getChecked(Complain([&] { return parser.emitError(loc); }),
                    parser.getContext(), ArrayRef(shape), element, layout);
}

void MemDescType::print(mlir::AsmPrinter &printer) const {
  printDescriptor(printer, *this, getLayout());
}

LogicalResult MemDescType::verify(Complain complain, ArrayRef<int64_t> shape,
                                  Type element, MemLayoutAttr layout) {
  auto isPositive = [](Attribute entry) {
    auto number = dyn_cast<mlir::IntegerAttr>(entry);
    return number && number.getValue().isStrictlyPositive();
  };
  for (StringRef name : {"stride", "block"})
    if (Attribute field = layout ? layout.getFields().get(name) : nullptr)
      if (auto list = dyn_cast<ArrayAttr>(field);
          !list || list.size() != shape.size() ||
          !llvm::all_of(list, isPositive))
        return complain() << name
                          << " needs a positive number for each dimension";
  return verifyShape(complain, shape, element);
}

ShapedType MemDescType::cloneWith(std::optional<ArrayRef<int64_t>> shape,
                                  Type elementType) const {
  return get(getContext(), shape.value_or(getShape()), elementType,
             getLayout());
}

Ints MemDescType::getField(StringRef name) const {
  Attribute field = getLayout() ? getLayout().getFields().get(name) : nullptr;
  return field ? Ints(mlir::extractFromIntegerArrayAttr<int64_t>(field))
               : Ints();
}

} // namespace lockstep::xegpu
