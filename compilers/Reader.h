// Reading text into our own dialects.

#ifndef LOCKSTEP_COMPILERS_READER_H
#define LOCKSTEP_COMPILERS_READER_H

#include "compilers/Releases.h"
#include "dialects/MLIR.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace lockstep {

/// A line and a column of a chunk. Both are 0 where there is none.
struct Place {
  static Place of(Location loc);

  unsigned line = 0, column = 0;
};

struct Complaint {
  enum class Kind : uint8_t {
    /// Our parser cannot read it.
    Syntax,
    /// Our verifier rejects it.
    Verifier,
    /// So does the compiler.
    Invalid,
    Limit,
  };

  Kind kind;
  Place place;
  std::string message;
};

struct Function {
  /// The path of symbols that leads to it: "f", or "kernels::f".
  std::string name;
  Place place;
  bool isPrivate = false;
  /// Null if it could not be read, or is of a dialect that we lack.
  mlir::FunctionOpInterface op;
  /// Why it could not be read.
  std::optional<Complaint> complaint;
};

struct Module {
  /// Parses, upgrades and verifies `text`. A function that fails costs only
  /// itself, if it fails to verify or `text` is in generic form.
  static Module read(StringRef text, Release release, MLIRContext &context);

  /// Why `text` is not safe to hand to a parser, if it is not.
  static std::optional<Complaint> checkLimits(StringRef text);

  const Function *find(StringRef name) const;
  /// Whether any op has this path of symbols.
  bool hasSymbol(StringRef name) const;
  /// The first complaint, about the whole or about a function.
  const Complaint *anyComplaint() const;

  /// Null if the text as a whole could not be read.
  OwningOpRef<ModuleOp> op;
  std::optional<Complaint> complaint;
  /// Those with a body, in order.
  std::vector<Function> functions;
};

bool hasUnknownOps(Operation *root);

/// Why `op` is invalid, if it is.
std::optional<Complaint> verifyOp(Operation *op);

/// The text of `op` with no aliases, in the custom or the generic form.
std::string printOp(Operation *op, bool isGeneric = false);

} // namespace lockstep

#endif // LOCKSTEP_COMPILERS_READER_H
