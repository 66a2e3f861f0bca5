// A witness laid out for drawing: what each device holds, and what it ought to.

#ifndef LOCKSTEP_ORACLES_PICTURE_H
#define LOCKSTEP_ORACLES_PICTURE_H

#include <cstdint>
#include <string>
#include <vector>

namespace lockstep {

class Pair;
struct Trial;

/// One output on one device.
struct Panel {
  /// "device (0, 1)". Empty where there is no grid.
  std::string device;
  std::vector<int64_t> expectedShape, actualShape;
  /// The elements in row-major order. `actual` is empty if the shapes differ.
  std::vector<std::string> expected, actual;
  /// The numbers of the elements that are wrong.
  std::vector<int64_t> wrong;
};

/// The output in which `witness` differs, on each device. Empty if that is too
/// large to draw, or if the fault is undefined behaviour.
std::vector<Panel> drawWitness(Pair &pair, const Trial &witness);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_PICTURE_H
