#ifndef LOCKSTEP_FUZZERS_READPROBE_H
#define LOCKSTEP_FUZZERS_READPROBE_H

#include "compilers/Compiler.h"

namespace lockstep {

/// Tries Lockstep's reader on a text in another process. The reader stands on
/// MLIR's own parsers and verifiers, so a text that crashes the compiler may
/// crash it too, and with it a campaign.
class ReadProbe {
public:
  enum class Answer : uint8_t { Valid, Invalid, Fatal };

  static Expected<ReadProbe> create() {
    auto reader = Compiler::create("own", {});
    if (!reader)
      return reader.takeError();
    return ReadProbe{std::move(*reader)};
  }

  Answer operator()(StringRef text) const {
    Outcome outcome =
        reader->compile(text, {.settings = {"--allow-unregistered-dialect"}});
    return outcome.isDone()                            ? Answer::Valid
           : outcome.status == Outcome::Status::Failed ? Answer::Invalid
                                                       : Answer::Fatal;
  }

  std::unique_ptr<Compiler> reader;
};

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_READPROBE_H
