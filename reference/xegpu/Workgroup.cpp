#include "reference/xegpu/Workgroup.h"

#include "reference/Team.h"

namespace lockstep {

using namespace xegpu;

/// How long a test may run before it leaves elements for later.
static constexpr int64_t maxEagerRun = 1 << 18;
static constexpr size_t maxAccesses = 1 << 20;

std::string SharedMemory::describe(int64_t address, Type elementType) const {
  int64_t bit = address * bitsOf(elementType),
          width = bitsOf(view.buffer->elementType());
  Ints position;
  int64_t rest = bit / width - view.offset.toInt();
  for (auto [size, stride] :
       llvm::zip(toInts(view.sizes), toInts(view.strides))) {
    position.push_back(stride > 0 ? std::min(rest / stride, size - 1) : 0);
    rest -= position.back() * stride;
  }
  return rest == 0 && bitsOf(elementType) == width
             ? text("{0}[{1}]", name, joinInts(position))
             : text("byte {0} of {1}", bit / 8, name);
}

Workgroup::Workgroup(Machine &machine, Ints id, Ints grid, int64_t size)
    : id(std::move(id)), grid(std::move(grid)), size(size),
      range(subgroupsBetween(0, size)), machine(machine),
      clocks(size, {Clock(size)}) {}

Workgroup &Workgroup::of(const Step &step) {
  if (step.machine.workgroups.empty())
    throw Halt(
        Halt::Cause::Unsupported,
        text("op {0} is supported only in a kernel", step.op()->getName()),
        step.op());
  return *step.machine.workgroups.back();
}

Subgroups Workgroup::active() const {
  return machine.team ? Subgroups{1} << machine.team->self() : range;
}

void Workgroup::arrive(int64_t name, int64_t count, Operation *op) {
  toInt(machine.guard(), "whether a barrier is reached");
  Barrier &barrier = barriers[name];
  for (int64_t member : idsOf(active())) {
    if (barrier.rounds.empty() || barrier.rounds.back().missing == 0)
      barrier.rounds.push_back({op, count, Clock(size)});
    Round &round = barrier.rounds.back();
    if (name == everyone && round.op != op)
      throw Halt(Halt::Cause::Undefined,
                 text("deadlocks: subgroup {0} is there while others are at "
                      "another barrier",
                      member),
                 op);
    Clock now = clocks[member].back();
    now[member] = clocks[member].size();
    for (auto [joined, own] : llvm::zip(round.arrived, now))
      joined = std::max(joined, own);
    clocks[member].push_back(now);
    barrier.next[member] = barrier.rounds.size() - 1;
    phase += --round.missing == 0 && name == everyone;
  }
}

void Workgroup::wait(int64_t name, Operation *op) {
  Barrier &barrier = barriers[name];
  for (int64_t member : idsOf(active())) {
    size_t turn = barrier.next[member]++;
    auto isOpen = [&] {
      return turn < barrier.rounds.size() && barrier.rounds[turn].missing == 0;
    };
    if (machine.team)
      machine.team->waitUntil(isOpen, op);
    else if (!isOpen() && name != everyone &&
             range != subgroupsBetween(0, size))
      throw Halt(Halt::Cause::Unsupported,
                 "waiting for a range of subgroups that comes later in the "
                 "kernel is not supported",
                 op);
    else if (!isOpen())
      throw Halt(Halt::Cause::Undefined,
                 text("deadlocks: subgroup {0} waits there for ever", member),
                 op);
    Clock now = clocks[member].back();
    for (auto [own, joined] : llvm::zip(now, barrier.rounds[turn].arrived))
      own = std::max(own, joined);
    clocks[member].push_back(now);
  }
}

std::optional<unsigned> Workgroup::find(const Buffer *buffer) const {
  for (auto [number, memory] : llvm::enumerate(shared))
    if (memory.view.buffer.get() == buffer)
      return number;
  return std::nullopt;
}

MemRef Workgroup::allocateOnce(Operation *op, function_ref<MemRef()> allocate) {
  auto &[made, numTaken] = allocations[op];
  numTaken.resize(size);
  size_t turn = numTaken[std::countr_zero(active())]++;
  if (turn == made.size()) {
    made.push_back(shared.size());
    shared.push_back({allocate(), "shared memory"});
  }
  return shared[made[turn]].view;
}

void Workgroup::record(Access access) {
  if (log.size() == maxAccesses)
    throw Halt(Halt::Cause::Limit,
               text("a workgroup makes more than {0} accesses", maxAccesses));
  access.phase = phase;
  for (const std::vector<Clock> &history : clocks)
    access.epochs.push_back(history.size() - 1);
  log.push_back(std::move(access));
}

void Workgroup::expectWork(int64_t count) {
  RunOptions &options = machine.options;
  if (count > options.maxEagerSteps ||
      (!options.isSymbolic && machine.steps > maxEagerRun))
    options.maxEagerSteps = 0;
}

} // namespace lockstep
