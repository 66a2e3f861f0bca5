// Making a new test from an old one.

#ifndef LOCKSTEP_GENERATORS_MUTATION_H
#define LOCKSTEP_GENERATORS_MUTATION_H

#include "generators/Generator.h"

namespace lockstep {

/// `parent` with a few choices changed, added or dropped, or taken from
/// `donor`.
std::vector<uint8_t> mutateTape(ArrayRef<uint8_t> parent,
                                ArrayRef<uint8_t> donor, Tape &tape);

/// The program `text`, of any dialect, with one to three small changes. It may
/// no longer be valid.
std::string mutateText(StringRef text, Tape &tape);

/// Each place in `text` where a word of one of the `classes` stands, after its
/// class. A class is a list of words with spaces between.
std::vector<std::pair<StringRef, StringRef>>
findWords(StringRef text, ArrayRef<StringRef> classes);

} // namespace lockstep

#endif // LOCKSTEP_GENERATORS_MUTATION_H
