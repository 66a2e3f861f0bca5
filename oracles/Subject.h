// Running a function on an input, and seeing all that it did.

#ifndef LOCKSTEP_ORACLES_SUBJECT_H
#define LOCKSTEP_ORACLES_SUBJECT_H

#include "reference/Interpreter.h"

namespace lockstep {

/// What a function is given, whether as scalars, tensors or buffers.
struct Input {
  /// The contents of each of the subject's inputs. A scalar has rank 0.
  std::vector<Tensor> arguments;
  /// Decides the contents that nothing has written.
  uint64_t seed = 0;
};

/// One run of a function.
struct Run {
  /// One for each of the subject's outputs. Empty after undefined behaviour.
  Data outputs;
  /// Set if the run certainly had undefined behaviour.
  std::optional<Halt> undefined;
  /// Elements that are computed on demand still use it.
  std::unique_ptr<Machine> machine;
};

/// A function under study. Its inputs are its arguments, and its outputs its
/// results and then what each buffer argument holds at the end. A subclass that
/// runs it on several devices has more of both.
class Subject {
public:
  struct Port {
    /// Which argument it is. For an output, which result, or past those, which
    /// of `observed`.
    unsigned number;
    Type type;
    /// What follows its name, and what follows its value.
    std::string suffix, note;
    /// "device (0, 1)", for an output of one device.
    std::string device;
  };

  /// Halts if Lockstep cannot run `function`. `text` is what it was read from,
  /// for the names of its arguments.
  explicit Subject(mlir::FunctionOpInterface function, StringRef text = "");
  Subject(const Subject &) = delete;
  virtual ~Subject() = default;

  /// Halts for any cause but undefined behaviour, unless only shapes matter.
  Run run(const Input &input, RunOptions options = {});

  SmallVector<Type> inputTypes() const {
    return llvm::map_to_vector(inputs, std::mem_fn(&Port::type));
  }
  /// "x" for `%x`.
  std::string inputName(unsigned input) {
    return argumentName(inputs[input].number) + inputs[input].suffix;
  }
  /// "result 0", or "argument %x".
  virtual std::string outputName(unsigned output);
  /// The op that makes an output, or else the function.
  Location outputLocation(unsigned output);

  /// Who made one element of an output in `run`, where that is not plain: "by
  /// subgroup 1 with xegpu.store_nd".
  virtual std::string originOf(const Run & /*run*/, unsigned /*output*/,
                               ArrayRef<int64_t> /*position*/) {
    return "";
  }

  /// An input whose elements are unknowns, named after the arguments.
  Input symbolicInput(ArrayRef<Index> shapes);
  /// The shapes that the inputs' types give, or nothing if one is dynamic.
  std::optional<std::vector<Index>> staticShapes();

  mlir::FunctionOpInterface function;
  std::vector<Port> inputs, outputs;
  /// The arguments whose final contents are outputs.
  SmallVector<unsigned> observed;
  /// Why its runs do not stand for all runs of the function, if they do not.
  std::string obstacle;
  /// What else a proof rests on. Each completes "assumes that ...".
  std::vector<std::string> assumptions;

protected:
  /// Gives the outputs for these inputs.
  virtual Data execute(Machine &machine, ArrayRef<Tensor> given);

  /// What a function is passed for an input of type `type`.
  static Datum toArgument(Machine &machine, Type type, const Tensor &contents);
  std::string argumentName(unsigned argument);

  Program program;

private:
  StringRef text;
};

/// A function before and after compilation, with the same inputs and outputs.
struct Subjects {
  std::unique_ptr<Subject> source, target;
};

/// The rule that a function breaks if something like `example` always happens.
inline Halt undefinedOnEveryInput(const Halt &example) {
  return {Halt::Cause::BrokenRule,
          example.message +
              "; the function has undefined behaviour on every input",
          example.op};
}

Halt signatureChanged(mlir::FunctionOpInterface source,
                      mlir::FunctionOpInterface target);

/// The sizes of a shaped type, and none for a scalar.
ArrayRef<int64_t> shapeOf(Type type);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_SUBJECT_H
