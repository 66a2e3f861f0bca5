// Running a function on an input, and seeing all that it did.

#ifndef LOCKSTEP_ORACLES_SUBJECT_H
#define LOCKSTEP_ORACLES_SUBJECT_H

#include "reference/Interpreter.h"

namespace lockstep {

/// What a function is given, whether as scalars, tensors or buffers.
struct Input {
  /// The contents of each argument. A scalar has rank 0.
  std::vector<Tensor> arguments;
  /// Decides the contents that nothing has written.
  uint64_t seed = 0;
};

/// One run of a function.
struct Run {
  /// Its results, and then what each buffer argument holds at the end. Empty
  /// after undefined behaviour.
  Data outputs;
  /// Set if the run certainly had undefined behaviour.
  std::optional<Halt> undefined;
  /// Elements that are computed on demand still use it.
  std::unique_ptr<Machine> machine;
};

/// A function under study.
class Subject {
public:
  /// Halts if Lockstep cannot run `function`. `text` is what it was read from,
  /// for the names of its arguments.
  explicit Subject(mlir::FunctionOpInterface function, StringRef text = "");

  /// Halts for any cause but undefined behaviour, unless only shapes matter.
  Run run(const Input &input, RunOptions options = {});

  ArrayRef<Type> argumentTypes() { return function.getArgumentTypes(); }
  /// "x" for `%x`.
  std::string argumentName(unsigned argument);
  /// "result 0", or "argument %x".
  std::string outputName(unsigned output);
  Type outputType(unsigned output);
  /// The op that makes an output, or else the function.
  Location outputLocation(unsigned output);

  /// An input whose elements are unknowns, named after the arguments.
  Input symbolicInput(ArrayRef<Index> shapes);
  /// The shapes that the arguments' types give, or nothing if one is dynamic.
  std::optional<std::vector<Index>> staticShapes();

  mlir::FunctionOpInterface function;
  /// The arguments whose final contents are outputs.
  SmallVector<unsigned> observed;

private:
  StringRef text;
  Program program;
};

/// The rule that a function breaks if something like `example` always happens.
inline Halt undefinedOnEveryInput(const Halt &example) {
  return {Halt::Cause::BrokenRule,
          example.message + "; the function has undefined behaviour on every input", example.op};
}

/// The sizes of a shaped type, and none for a scalar.
ArrayRef<int64_t> shapeOf(Type type);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_SUBJECT_H
