// The LLVM vocabulary that Lockstep uses without qualification.

#ifndef LOCKSTEP_SUPPORT_LLVM_H
#define LOCKSTEP_SUPPORT_LLVM_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <string>

namespace lockstep {

using llvm::APInt;
using llvm::ArrayRef;
using llvm::cast;
using llvm::DenseMap;
using llvm::DenseSet;
using llvm::dyn_cast;
using llvm::dyn_cast_if_present;
using llvm::Error;
using llvm::Expected;
using llvm::function_ref;
using llvm::isa;
using llvm::MutableArrayRef;
using llvm::raw_ostream;
using llvm::SmallVector;
using llvm::SmallVectorImpl;
using llvm::StringRef;
using llvm::Twine;

/// `llvm::formatv` as a string: text("{0} of {1}", 1, 2) is "1 of 2".
template <typename... Args>
std::string text(const char *format, Args &&...args) {
  return llvm::formatv(format, std::forward<Args>(args)...).str();
}

/// An error whose message is formatted as by `text`.
template <typename... Args>
Error makeError(const char *format, Args &&...args) {
  return llvm::createStringError(text(format, std::forward<Args>(args)...));
}

/// "1 input", "2 inputs".
inline std::string counted(int64_t count, StringRef noun) {
  return text("{0} {1}{2}", count, noun, count == 1 ? "" : "s");
}

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_LLVM_H
