#include "tests/audit/Mutators.h"

namespace lockstep {

namespace {
/// The rows of one family. `op` is a regular expression for an op's name, and
/// has no group.
struct Table {
  void add(StringRef name, std::string pattern, std::string replacement) {
    rows.push_back({family, name, std::move(pattern), std::move(replacement)});
  }
  /// Changes what follows the op's name. Group 1 is taken.
  void change(StringRef name, StringRef op, StringRef from, StringRef to) {
    add(name, text(R"(("{0}".*){1})", op, from), text(R"(\g<1>{0})", to));
  }
  void rename(StringRef name, StringRef op, StringRef other) {
    add(name, text(R"("{0}")", op), text(R"("{0}")", other));
  }
  void swapOperands(StringRef name, StringRef op) {
    change(name, op, R"(\((%[^,)]+), (%[^,)]+))", R"((\3, \2)");
  }
  /// Of a list attribute, the first two.
  void swapEntries(StringRef name, StringRef op, StringRef list) {
    change(name, op, text("({0} = array<i[0-9]+: )([0-9]+), ([0-9]+)", list),
           R"(\2\4, \3)");
  }
  /// Sets one entry of a list attribute, the last that is `from`.
  void setEntry(StringRef name, StringRef op, StringRef list, StringRef from,
                StringRef to) {
    change(name, op, text("({0} = array<i[0-9]+:[^>]* ){1}([,>])", list, from),
           text(R"(\g<2>{0}\3)", to));
  }
  /// Hands on the first operand, a tensor, in place of the result.
  void bypass(StringRef name, StringRef op) {
    add(name, text(R"("{0}"\((%[^,)]+).* : \((tensor<[^>]*>).* -> )", op),
        R"("tensor.cast"(\1) : (\2) -> )");
  }
  void erase(StringRef name, StringRef op) {
    add(name, text(R"(^ *"{0}".*)", op), "");
  }

  StringRef family;
  std::vector<Mutator> rows;
};
} // namespace

static void addLinalg(Table &table) {
  table.family = "linalg";
  StringRef any = "linalg.[a-z_0-9]+";
  table.change("transpose an input's map", any,
               R"((\[affine_map<[^>]*> \()(d.), (d.))", R"(\2\4, \3)");
  table.change("transpose the init's map", any, R"((-> \()(d.), (d.)([^>]*>]))",
               R"(\2\4, \3\5)");
  table.change("read along a diagonal", any,
               R"((\[affine_map<[^>]*> \()(d.), (d.))", R"(\2\3, \3)");
  table.swapOperands("swap a structured op's operands", "linalg.generic");
  table.swapEntries("swap a permutation's entries", "linalg.transpose",
                    "permutation");
  table.change("ask for another loop's index", "linalg.index", "dim = [1-9]",
               "dim = 0");
  table.rename("extend as unsigned", "arith.extsi", "arith.extui");
  table.rename("extend as signed", "arith.extui", "arith.extsi");
  table.rename("convert as unsigned", "arith.sitofp", "arith.uitofp");
  table.rename("subtract in place of adding", "arith.addf", "arith.subf");
  table.rename("let NaN lose a maximum", "arith.maximumf", "arith.maxnumf");
  table.rename("take an unsigned maximum", "arith.maxsi", "arith.maxui");
  table.rename("round ties to even", "math.round", "math.roundeven");
  table.swapOperands("swap a subtraction's operands", "arith.sub[if]");
  table.change("promise no signed wrap", "arith.muli", "overflow<none>",
               "overflow<nsw>");
  table.change("promise no NaN", "arith.mulf", "fastmath<none>",
               "fastmath<nnan>");
  table.change("negate a constant", "arith.constant", "value = ([0-9][.])",
               R"(value = -\2)");
  table.change("make a comparison inclusive", "arith.cmpi", "predicate = [24] ",
               "predicate = 5 ");
}

static void addShard(Table &table) {
  table.family = "shard";
  StringRef any = "shard.[a-z_]+";
  table.bypass("drop an all_reduce", "shard.all_reduce");
  table.bypass("drop a halo exchange", "shard.update_halo");
  table.bypass("drop a broadcast", "shard.broadcast");
  table.setEntry("reduce over another axis", "shard.all_reduce", "grid_axes",
                 "1", "0");
  table.setEntry("gather over another axis", "shard.all_gather", "grid_axes",
                 "1", "0");
  table.setEntry("slice by another axis", "shard.all_slice", "grid_axes", "0",
                 "1");
  table.swapEntries("swap a group's axes", "shard.all_[gst][a-z_]+",
                    "grid_axes");
  table.change("forget one of a reduction's axes", "shard.all_reduce",
               "(grid_axes = array<i16: )[0-9], ", R"(\2)");
  table.change("sum in place of another reduction", any,
               "#shard<partial [bmp][a-z_]+>", "#shard<partial sum>");
  table.setEntry("take another root", any, "root", "1", "0");
  table.change("shift further", "shard.shift", "offset = -?[01] ",
               "offset = 2 ");
  table.swapEntries("swap the low and the high halo", "shard.update_halo",
                    "static_halo_sizes");
  table.setEntry("ask for another coordinate", "shard.process_multi_index",
                 "axes", "1", "0");
  table.setEntry("misplace a local slice", "tensor.[a-z]+_slice",
                 "static_offsets", "[1-9]", "0");
}

static void addXeGPU(Table &table) {
  table.family = "xegpu";
  table.erase("drop a barrier", "gpu.barrier");
  table.erase("drop a store", "xegpu.store[_a-z]*");
  table.add("take every subgroup for the first", R"("gpu.subgroup_id"\(\).* :)",
            R"("arith.constant"() <{value = 0 : index}> :)");
  table.change("wrap a subgroup's coordinate early", "affine.apply",
               "mod [3-9]", "mod 2");
  table.change("round a subgroup's coordinate up", "affine.apply", "floordiv",
               "ceildiv");
  table.change("scale an offset wrongly", "affine.apply", R"(\* [2-9])", "* 1");
  table.setEntry("load from another offset", "xegpu.load_[a-z]+",
                 "const_offsets", "[1-9]", "0");
  table.setEntry("store at another offset", "xegpu.store_[a-z]+",
                 "const_offsets", "0", "1");
  table.setEntry("lose a descriptor's move", "xegpu.update_nd_offset",
                 "const_offsets", "[1-9]", "0");
  table.change("widen a range of subgroups", "arith.cmpi", "predicate = 2 ",
               "predicate = 3 ");
  table.change("reduce in another way", "vector.multi_reduction",
               "kind<[m][a-z]+>", "kind<add>");
  table.swapOperands("count a mask's length backwards", "arith.subi");
}

static void addThlo(Table &table) {
  table.family = "thlo";
  table.setEntry("lose a tile's offset", "gml_st.tile", "static_offsets",
                 "[1-9]", "0");
  table.setEntry("shift a tile", "gml_st.tile", "static_offsets", "0", "1");
  table.setEntry("lose a tile's stride", "gml_st.tile", "static_strides",
                 "[2-9]", "1");
  table.setEntry("move a point", "gml_st.point", "static_offsets", "[1-9]",
                 "0");
  table.swapEntries("transpose a set otherwise", "gml_st.transpose_dims",
                    "dims");
  table.swapOperands("swap a concatenation's pieces", "thlo.concatenate");
  table.swapEntries("swap a broadcast's dimensions",
                    "thlo.dynamic_broadcast_in_dim", "broadcast_dimensions");
  table.swapEntries("swap a permutation's entries", "thlo.transpose",
                    "permutation");
  table.rename("take a stride for an offset", "gml_st.offset", "gml_st.stride");
  table.rename("clamp as unsigned", "arith.minsi", "arith.minui");
  table.change("take the wrong side at a seam", "arith.cmpi", "predicate = 6 ",
               "predicate = 7 ");
  table.erase("drop a copy between buffers", "memref.copy");
}

ArrayRef<Mutator> mutators() {
  static const Table all = [] {
    Table table;
    for (auto addFamily : {addLinalg, addShard, addXeGPU, addThlo})
      addFamily(table);
    return table;
  }();
  return all.rows;
}

} // namespace lockstep
