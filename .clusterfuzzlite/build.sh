#!/usr/bin/env bash
# Builds the libFuzzer targets in $WORK and delivers them to $OUT. It starts in the root of the project.
set -euo pipefail

# MLIR's packages are built against libstdc++, and libFuzzer has a C++ library of its own inside.
flags="${CXXFLAGS//-stdlib=libc++/} -fno-sanitize=vptr,function"
# shellcheck disable=SC2016 # $ORIGIN is for the dynamic linker.
cmake -S . -B "$WORK/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS="$flags" \
  -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -DCMAKE_BUILD_RPATH='$ORIGIN/lib' \
  -DLOCKSTEP_FUZZING_ENGINE="$LIB_FUZZING_ENGINE" --log-level=WARNING
cmake --build "$WORK/build" --target fuzz-targets

mkdir -p "$OUT/lib"
for tapes in corpus/tapes/*; do
  target=fuzz-$(basename "$tapes")
  cp "$WORK/build/bin/$target" "$OUT/"
  rm -f "$OUT/${target}_seed_corpus.zip"
  zip --quiet --junk-paths "$OUT/${target}_seed_corpus.zip" "$tapes"/*
  printf '[libfuzzer]\nmax_len = 1024\n\n[asan]\nallow_user_poisoning = 0\n' >"$OUT/$target.options"
done
# Only $OUT reaches the machine that runs the targets.
ldd "$OUT/$target" | awk '$1 ~ /^lib(z3|zstd)/ && !index($3, ENVIRON["OUT"]) { print $3 }' | xargs -r cp -t "$OUT/lib"
