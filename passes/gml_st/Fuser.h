#ifndef LOCKSTEP_PASSES_GML_ST_FUSER_H
#define LOCKSTEP_PASSES_GML_ST_FUSER_H

#include "dialects/linalg/Linalg.h"
#include "passes/gml_st/SetBuilder.h"

namespace lockstep::gml_st {

/// Builds parts of tensors from parts of what they were made from.
class Fuser : public SetBuilder {
public:
  using SetBuilder::SetBuilder;

  /// What `materialize tensor[set]` gives, and of the same type.
  Value read(Value tensor, Value set);
  Value read(Value tensor, const Box &box) {
    return read(tensor, setIn(tensor, box));
  }
  /// The same by way of the tensor's producer. Null if there is no such way.
  Value readThroughProducer(Value tensor, Value set);

private:
  Value readStructured(linalg::StructuredOp op, unsigned result, Value set);

  /// The same part of a tensor is made once in each block.
  DenseMap<std::pair<Value, Value>, Value> known;
  unsigned numFused = 0;
};

} // namespace lockstep::gml_st

#endif // LOCKSTEP_PASSES_GML_ST_FUSER_H
