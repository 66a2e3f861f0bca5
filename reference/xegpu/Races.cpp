// Finding races in a workgroup's log, whatever order the subgroups ran in.

#include "reference/xegpu/Window.h"

#include <numeric>

namespace lockstep::xegpu {

using Kind = Access::Kind;

/// In a test, what may be spent on values that nothing else has needed.
static constexpr int64_t maxComparingSteps = 1 << 20;

namespace {
struct Entry {
  const Access *access;
  Touch touch;
};

class RaceFinder {
public:
  RaceFinder(const Workgroup &workgroup, Machine &machine)
      : workgroup(workgroup), machine(machine),
        budget(machine.steps + maxComparingSteps) {}

  void check(unsigned memory);

private:
  bool areUnordered(const Entry &a, int64_t g, const Entry &b,
                    int64_t h) const {
    return g != h && !workgroup.precedes(*a.access, g, *b.access, h) &&
           !workgroup.precedes(*b.access, h, *a.access, g);
  }
  Term haveEqualValues(const Entry &a, const Entry &b) const;
  Term rereads(const Entry &read, int64_t reader, const Entry &write,
               int64_t writer, ArrayRef<Entry> writes) const;
  void compare(const Entry &write, const Entry &other, ArrayRef<Entry> writes);

  const Workgroup &workgroup;
  Machine &machine;
  int64_t budget;
};
} // namespace

Term RaceFinder::haveEqualValues(const Entry &a, const Entry &b) const {
  if (a.access->elementType != b.access->elementType)
    return Term::boolean(false);
  if (!machine.options.isSymbolic && machine.steps > budget)
    return Term::boolean(true);
  Scalar x = a.touch.in(*a.access->values), y = b.touch.in(*b.access->values);
  if (x == y)
    return Term::boolean(true);
  return select(x.isUnreliable(), y.isUnreliable(),
                !y.isUnreliable() & same(x.value, y.value));
}

/// When `reader` reads back what it has stored itself, alongside `write`. The
/// two stores then have to be equal, so it does not matter which it sees.
Term RaceFinder::rereads(const Entry &read, int64_t reader, const Entry &write,
                         int64_t writer, ArrayRef<Entry> writes) const {
  Term found;
  for (const Entry &own : writes)
    if (own.access < read.access && own.access->kind == Kind::Write &&
        own.touch.by >> reader & 1 && areUnordered(own, reader, write, writer))
      found |= own.touch.when;
  return found;
}

static bool commute(Operation *a, Operation *b) {
  auto kind = cast<AtomicOp>(a).getKind();
  return kind == cast<AtomicOp>(b).getKind() &&
         kind != arith::AtomicRMWKind::assign && a->use_empty() &&
         b->use_empty();
}

void RaceFinder::compare(const Entry &write, const Entry &other,
                         ArrayRef<Entry> writes) {
  const Access &first = *write.access, &second = *other.access;
  Term both = write.touch.when & other.touch.when;
  for (int64_t g : idsOf(write.touch.by))
    for (int64_t h : idsOf(other.touch.by)) {
      // The elements of one scatter have no order either.
      if (&first != &second && !areUnordered(write, g, other, h))
        continue;
      if (first.kind == Kind::Atomic && second.kind == Kind::Atomic) {
        if (!commute(first.op, second.op))
          throw Halt(Halt::Cause::Unsupported,
                     "the outcome depends on the order of atomics", second.op);
        return;
      }
      bool areStores = first.kind == Kind::Write && second.kind == Kind::Write;
      Term isHarmless = areStores ? haveEqualValues(write, other)
                        : second.kind == Kind::Read
                            ? rereads(other, h, write, g, writes)
                            : Term();
      // With one guard on both sides this folds, where `both & !x` would not.
      if (isHarmless == both)
        continue;
      if (Term races = both & !isHarmless; !races.isTrue())
        machine.require(!races, second.op, "races with another subgroup");
      else
        throw Halt(
            Halt::Cause::Undefined,
            text("races: subgroup {0} {1} {2} while subgroup {3} writes {4} "
                 "there with {5}",
                 h, second.kind == Kind::Read ? "reads" : "writes",
                 workgroup.shared[second.memory].describe(other.touch.address,
                                                          second.elementType),
                 g, areStores ? "another value" : "a value",
                 first.op->getName()),
            second.op);
      if (areStores)
        return;
    }
}

void RaceFinder::check(unsigned memory) {
  SmallVector<const Access *> accesses;
  int64_t granule = 0;
  for (const Access &access : workgroup.log)
    if (access.memory == memory && access.hasKnownOwners) {
      accesses.push_back(&access);
      granule = std::gcd(granule, bitsOf(access.elementType));
    }
  auto forEachGranule = [&](const Access *access, auto visit) {
    int64_t count = bitsOf(access->elementType) / granule;
    access->forEachTouch([&](const Touch &touch) {
      for (int64_t part : llvm::seq(count))
        visit(touch.address * count + part, Entry{access, touch});
    });
  };

  // A gpu.barrier orders everything, so each phase is looked at alone.
  for (ArrayRef<const Access *> rest = accesses; !rest.empty();) {
    ArrayRef<const Access *> phase = rest.take_while(
        [&](const Access *access) { return access->phase == rest[0]->phase; });
    rest = rest.drop_front(phase.size());
    DenseMap<int64_t, SmallVector<Entry, 1>> writes;
    for (const Access *access : phase)
      if (access->kind != Kind::Read)
        forEachGranule(access, [&](int64_t place, const Entry &entry) {
          SmallVector<Entry, 1> &earlier = writes[place];
          for (const Entry &write : earlier)
            compare(write, entry, earlier);
          earlier.push_back(entry);
        });
    for (const Access *access : phase)
      if (access->kind == Kind::Read && !writes.empty())
        forEachGranule(access, [&](int64_t place, const Entry &entry) {
          if (auto found = writes.find(place); found != writes.end())
            for (const Entry &write : found->second)
              compare(write, entry, found->second);
        });
  }
}

void checkRaces(const Workgroup &workgroup, Machine &machine) {
  RaceFinder finder(workgroup, machine);
  for (unsigned memory : llvm::seq(workgroup.shared.size()))
    finder.check(memory);
}

} // namespace lockstep::xegpu
