#include "dialects/shard/MeshSpelling.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace lockstep::shard {

/// In `mesh` and in `shard`. The first that fits at the start of a word wins.
static constexpr std::array<StringRef, 2> spellings[] = {
    {"mesh-spmdization", "shard-partition"},
    {"test-mesh-resharding-spmdization", "test-grid-resharding-partition"},
    {"test-mesh-", "test-grid-"},
    {"mesh.mesh", "shard.grid"},
    {"mesh.", "shard."},
    {"#mesh<", "#shard<"},
    {"#mesh.", "#shard."},
    {"!mesh.", "!shard."},
    {"mesh_axes =", "grid_axes ="},
    {"mesh = @", "grid = @"}};

static std::string translate(StringRef text, bool fromShard) {
  if ((!text.contains(fromShard ? "shard" : "mesh") &&
       !text.starts_with("test-")) ||
      mlir::isBytecode({text, ""}))
    return text.str();
  auto isInWord = [](char c) {
    return llvm::isAlnum(c) || StringRef("_.$-%@^#!/").contains(c);
  };
  std::string translated;
  while (!text.empty()) {
    for (const std::array<StringRef, 2> &spelling : spellings)
      if (text.consume_front(spelling[fromShard])) {
        translated += spelling[!fromShard];
        break;
      }
    // The rest of this word, and what separates it from the next.
    size_t next = text.find_if(isInWord, text.find_if_not(isInWord));
    translated += text.substr(0, next);
    text = text.substr(next);
  }
  return translated;
}

std::string meshToShard(StringRef text) {
  return translate(text, /*fromShard=*/false);
}
std::string shardToMesh(StringRef text) {
  return translate(text, /*fromShard=*/true);
}

} // namespace lockstep::shard
