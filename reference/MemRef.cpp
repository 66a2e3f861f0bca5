#include "reference/MemRef.h"

#include "reference/Halt.h"

namespace lockstep {

static constexpr size_t maxWrittenElements = 1 << 21;
/// Reading an element recurses through all such stores.
static constexpr int64_t maxUnknownAddresses = 1 << 12;

static Tensor flatten(const Tensor &tensor) {
  if (tensor.shape().size() == 1)
    return tensor;
  return {volume(tensor.shape()), tensor.elementType(), [=](IndexRef at) {
            return tensor.at(delinearize(at[0], tensor.shape()));
          }};
}

Buffer::Buffer(const Tensor &contents)
    : given(contents), older(flatten(contents)) {}

Scalar Buffer::read(Term address) const {
  if (address.isConstant()) {
    auto written = newer.find(address.toInt());
    return written == newer.end() ? older.at(address) : written->second;
  }
  auto addresses = llvm::to_vector(llvm::make_first_range(newer));
  llvm::sort(addresses);
  Scalar element = older.at(address);
  for (int64_t written : addresses)
    element = select(same(address, written), newer.at(written), element);
  return element;
}

void Buffer::write(Term address, const Scalar &element, Term guard) {
  if (!address.isConstant()) {
    if (++numUnknownAddresses > maxUnknownAddresses)
      throw Halt(
          Halt::Cause::Limit,
          text("more than {0} stores go to addresses that depend on the input",
               maxUnknownAddresses));
    return replace(
        {older.shape(), elementType(), [=, before = *this](IndexRef at) {
           return select(guard & same(at[0], address), element,
                         before.read(at[0]));
         }});
  }
  // An address out of range can only come up under a guard that never holds.
  if (below(address, size()).isFalse())
    return;
  Scalar stored =
      guard.isTrue() ? element : select(guard, element, read(address));
  newer[address.toInt()] = stored;
  if (newer.size() > maxWrittenElements)
    throw Halt(Halt::Cause::Limit,
               text("more than {0} elements of a buffer are written one by one",
                    maxWrittenElements));
}

void Buffer::replace(const Tensor &contents) {
  given = contents;
  older = flatten(contents);
  newer.clear();
}

Index MemRef::rowMajorStrides(IndexRef sizes) {
  Index strides;
  for (size_t d = 1; d <= sizes.size(); ++d)
    strides.push_back(volume(sizes.drop_front(d)));
  return strides;
}

MemRef MemRef::allocate(const Tensor &contents) {
  return {std::make_shared<Buffer>(contents), Term::index(0),
          Index(contents.shape()), rowMajorStrides(contents.shape())};
}

Term MemRef::addressOf(IndexRef position) const {
  Term address = offset;
  for (auto [index, stride] : llvm::zip(position, strides))
    address = address + index * stride;
  return address;
}

Scalar MemRef::load(IndexRef position) const {
  for (const auto &watcher : buffer->watchers)
    if (auto alive = watcher.lock())
      alive->onLoad(addressOf(position));
  // An address over unknown sizes could not be taken apart again.
  if (const Tensor *given = buffer->asGiven();
      given && !isConstant(position) && given->shape() == IndexRef(sizes) &&
      isWhole())
    return given->at(position);
  return buffer->read(addressOf(position));
}

void MemRef::store(IndexRef position, const Scalar &element, Term guard) const {
  Term address = addressOf(position);
  for (const auto &watcher : buffer->watchers)
    if (auto alive = watcher.lock();
        alive && !below(address, buffer->size()).isFalse())
      alive->onStore(address, guard,
                     !isSameNumber(element, buffer->read(address)));
  buffer->write(address, element, guard);
}

Tensor MemRef::snapshot() const {
  MemRef frozen = *this;
  frozen.buffer = std::make_shared<Buffer>(*buffer);
  return {sizes, buffer->elementType(),
          [=](IndexRef position) { return frozen.load(position); }};
}

bool MemRef::isWhole() const {
  return offset == Term::index(0) && volume(sizes) == buffer->size() &&
         strides == rowMajorStrides(sizes);
}

void MemRef::assign(const Tensor &contents, Term guard) const {
  if (guard.isTrue() && isWhole() && buffer->watchers.empty())
    return buffer->replace(contents);
  forEachIndex(sizes, [&](IndexRef position) {
    store(position, contents.at(position), guard);
  });
}

} // namespace lockstep
