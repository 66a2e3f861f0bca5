#ifndef LOCKSTEP_REFERENCE_TENSOR_H
#define LOCKSTEP_REFERENCE_TENSOR_H

#include "reference/Index.h"
#include "reference/Scalar.h"

namespace lockstep {

/// The value of a tensor or a vector: a shape, and an answer to "what is the
/// element at this position?". Immutable, and cheap to copy.
class Tensor {
public:
  using Rule = std::function<Scalar(IndexRef)>;

  /// From its elements in row-major order.
  Tensor(IndexRef shape, Type elementType, std::vector<Scalar> elements);
  /// From a rule, which is asked only for the elements that someone needs. So a
  /// tensor may be huge, or of unknown size.
  Tensor(IndexRef shape, Type elementType, Rule rule);

  /// The value of a dense attribute.
  static Tensor of(mlir::ElementsAttr attribute);

  IndexRef shape() const { return storage->shape; }
  Type elementType() const { return storage->elementType; }

  /// Outside the shape the element is arbitrary.
  Scalar at(IndexRef position) const;
  /// Its rule, if that is an `R`.
  template <typename R>
  const R *ruleAs() const {
    return storage->rule.target<R>();
  }
  /// All elements in row-major order.
  std::vector<Scalar> elements() const;

private:
  struct Storage {
    ~Storage();

    Index shape;
    Type elementType;
    std::vector<Scalar> elements;
    Rule rule;
    /// The rule's answers so far.
    DenseMap<int64_t, Scalar> memo{0};
  };
  std::shared_ptr<Storage> storage;
};

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_TENSOR_H
