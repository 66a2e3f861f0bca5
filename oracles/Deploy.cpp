#include "oracles/Deploy.h"

#include "oracles/gml_st/SetArguments.h"
#include "oracles/shard/Annotations.h"
#include "oracles/shard/Subjects.h"
#include "oracles/xegpu/Kernel.h"

namespace lockstep {

static std::unique_ptr<Subject> deployBeside(mlir::FunctionOpInterface function,
                                             mlir::FunctionOpInterface other,
                                             StringRef text) {
  std::unique_ptr<Subject> subject =
      shard::onEveryDevice(function, other, text);
  if (!subject)
    subject = gml_st::withSetArguments(function, other, text);
  return subject ? std::move(subject)
                 : std::make_unique<Subject>(function, text);
}

std::unique_ptr<Subject> deploy(mlir::FunctionOpInterface function,
                                StringRef text, const Launch &launch) {
  return xegpu::isKernel(function) ? xegpu::deployKernel(function, text, launch)
                                   : deployBeside(function, nullptr, text);
}

std::vector<Subjects> deploy(mlir::FunctionOpInterface source,
                             mlir::FunctionOpInterface target, StringRef text,
                             const Launch &launch) {
  std::vector<Subjects> choices;
  if (xegpu::isKernel(source)) {
    choices.push_back(xegpu::deployKernels(source, target, text, launch));
    return choices;
  }
  choices = shard::acrossPartitioning(source, target, text);
  if (choices.empty())
    choices.push_back(
        {deployBeside(source, target, text), deployBeside(target, source, "")});
  return choices;
}

bool needsStages(Operation *module) { return shard::isAnnotated(module); }

void checkRules(Operation *function, Role role) {
  if (xegpu::isKernel(function))
    return xegpu::checkLayouts(function, role);
  using enum shard::Heeding;
  if (auto found = shard::findDisagreement(function,
                                           role == Role::Input    ? Demands
                                           : role == Role::Output ? FullDemands
                                                                  : Everything))
    throw Halt(Halt::Cause::BrokenRule, found->second, found->first);
}

} // namespace lockstep
