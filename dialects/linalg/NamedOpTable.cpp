#include "dialects/linalg/NamedOpTable.h"

namespace lockstep::linalg {

using Row = NamedOpRow;
using enum Family;

static constexpr unsigned castAndMaps = Row::CastAttribute | Row::MapsAttribute;

static constexpr Row pointwise(StringRef name, Kind kind) {
  return {name, Pointwise, "", "", Row::Nothing, kind};
}

static constexpr Row convolution(StringRef name, StringRef loops,
                                 StringRef operands) {
  return {name, Convolution, loops, operands, Row::WindowAttributes};
}

static constexpr Row pooling(StringRef name, StringRef loops,
                             StringRef operands, Kind kind) {
  return {name, Pooling, loops, operands, Row::WindowAttributes, kind};
}

// Specialization takes the first row that fits, so special comes before
// general.
// clang-format off
static constexpr Row table[] = {
    {"linalg.copy", Copy, "", "", Row::CastAttribute},
    {"linalg.fill", Fill},

    pointwise("linalg.exp", Kind::exp),
    pointwise("linalg.log", Kind::log),
    pointwise("linalg.abs", Kind::abs),
    pointwise("linalg.ceil", Kind::ceil),
    pointwise("linalg.floor", Kind::floor),
    pointwise("linalg.negf", Kind::negf),
    pointwise("linalg.reciprocal", Kind::reciprocal),
    pointwise("linalg.round", Kind::round),
    pointwise("linalg.sqrt", Kind::sqrt),
    pointwise("linalg.rsqrt", Kind::rsqrt),
    pointwise("linalg.square", Kind::square),
    pointwise("linalg.tanh", Kind::tanh),
    pointwise("linalg.erf", Kind::erf),
    pointwise("linalg.add", Kind::add),
    pointwise("linalg.sub", Kind::sub),
    pointwise("linalg.mul", Kind::mul),
    pointwise("linalg.div", Kind::div),
    pointwise("linalg.div_unsigned", Kind::div_unsigned),
    pointwise("linalg.max", Kind::max_signed),
    pointwise("linalg.min", Kind::min_signed),
    pointwise("linalg.powf", Kind::powf),
    pointwise("linalg.select", Kind::select),
    {"linalg.elementwise", Pointwise, "", "", Row::KindAttribute | Row::MapsAttribute},

    {"linalg.dot", Contraction, "k", "k,k,"},
    {"linalg.matvec", Contraction, "mk", "mk,k,m"},
    {"linalg.vecmat", Contraction, "nk", "k,kn,n"},
    {"linalg.batch_matvec", Contraction, "bmk", "bmk,bk,bm"},
    {"linalg.batch_vecmat", Contraction, "bnk", "bk,bkn,bn"},
    {"linalg.mmt4d", Contraction, "mnkxyz", "mkxz,nkyz,mnxy"},
    {"linalg.batch_mmt4d", Contraction, "bmnkxyz", "bmkxz,bnkyz,bmnxy"},
    {"linalg.quantized_matmul", Contraction, "mnk", "mk,kn,,,mn"},
    {"linalg.quantized_batch_matmul", Contraction, "bmnk", "bmk,bkn,,,bmn"},
    {"linalg.matmul", Contraction, "mnk", "mk,kn,mn", castAndMaps},
    {"linalg.batch_matmul", Contraction, "bmnk", "bmk,bkn,bmn", castAndMaps},
    {"linalg.batch_reduce_matmul", Contraction, "bmnk", "bmk,bkn,mn", castAndMaps},
    {"linalg.contract", Contraction, "", "", castAndMaps},

    {"linalg.conv_1d", Convolution, "wW", "w,W,w"},
    {"linalg.conv_2d", Convolution, "hwHW", "hw,HW,hw"},
    {"linalg.conv_3d", Convolution, "dhwDHW", "dhw,DHW,dhw"},
    convolution("linalg.conv_1d_nwc_wcf", "nwfWc", "nwc,Wcf,nwf"),
    convolution("linalg.conv_1d_ncw_fcw", "nfwcW", "ncw,fcW,nfw"),
    convolution("linalg.conv_2d_nhwc_hwcf", "nhwfHWc", "nhwc,HWcf,nhwf"),
    convolution("linalg.conv_2d_nhwc_fhwc", "nhwfHWc", "nhwc,fHWc,nhwf"),
    convolution("linalg.conv_2d_nhwc_hwcf_q", "nhwfHWc", "nhwc,HWcf,,,nhwf"),
    convolution("linalg.conv_2d_nhwc_fhwc_q", "nhwfHWc", "nhwc,fHWc,,,nhwf"),
    convolution("linalg.conv_2d_nchw_fchw_q", "nfhwcHW", "nchw,fcHW,,,nfhw"),
    convolution("linalg.conv_2d_nchw_fchw", "nfhwcHW", "nchw,fcHW,nfhw"),
    convolution("linalg.conv_2d_ngchw_fgchw", "ngfhwcHW", "ngchw,fgcHW,ngfhw"),
    convolution("linalg.conv_2d_ngchw_gfchw", "ngfhwcHW", "ngchw,gfcHW,ngfhw"),
    convolution("linalg.conv_2d_nhwgc_gfhwc", "nhwgfHWc", "nhwgc,gfHWc,nhwgf"),
    convolution("linalg.conv_2d_nhwgc_gfhwc_q", "nhwgfHWc", "nhwgc,gfHWc,,,nhwgf"),
    convolution("linalg.conv_2d_ngchw_gfchw_q", "ngfhwcHW", "ngchw,gfcHW,,,ngfhw"),
    convolution("linalg.conv_3d_ndhwc_dhwcf", "ndhwfDHWc", "ndhwc,DHWcf,ndhwf"),
    convolution("linalg.conv_3d_ndhwc_dhwcf_q", "ndhwfDHWc", "ndhwc,DHWcf,,,ndhwf"),
    convolution("linalg.conv_3d_ncdhw_fcdhw", "nfdhwcDHW", "ncdhw,fcDHW,nfdhw"),
    convolution("linalg.depthwise_conv_1d_nwc_wc", "nwcW", "nwc,Wc,nwc"),
    convolution("linalg.depthwise_conv_1d_ncw_cw", "nwcW", "ncw,cW,ncw"),
    convolution("linalg.depthwise_conv_1d_nwc_wcm", "nwcmW", "nwc,Wcm,nwcm"),
    convolution("linalg.depthwise_conv_2d_nhwc_hwc", "nhwcHW", "nhwc,HWc,nhwc"),
    convolution("linalg.depthwise_conv_2d_nchw_chw", "nhwcHW", "nchw,cHW,nchw"),
    convolution("linalg.depthwise_conv_2d_nhwc_hwc_q", "nhwcHW", "nhwc,HWc,,,nhwc"),
    convolution("linalg.depthwise_conv_2d_nhwc_hwcm", "nhwcmHW", "nhwc,HWcm,nhwcm"),
    convolution("linalg.depthwise_conv_2d_nhwc_hwcm_q", "nhwcmHW", "nhwc,HWcm,,,nhwcm"),
    convolution("linalg.depthwise_conv_3d_ndhwc_dhwc", "ndhwDHWc", "ndhwc,DHWc,ndhwc"),
    convolution("linalg.depthwise_conv_3d_ncdhw_cdhw", "ndhwDHWc", "ncdhw,cDHW,ncdhw"),
    convolution("linalg.depthwise_conv_3d_ndhwc_dhwcm", "ndhwmDHWc", "ndhwc,DHWcm,ndhwcm"),

    pooling("linalg.pooling_nhwc_sum", "nhwcHW", "nhwc,HW,nhwc", Kind::add),
    pooling("linalg.pooling_nchw_sum", "nchwHW", "nchw,HW,nchw", Kind::add),
    pooling("linalg.pooling_nhwc_max", "nhwcHW", "nhwc,HW,nhwc", Kind::max_signed),
    pooling("linalg.pooling_nhwc_max_unsigned", "nhwcHW", "nhwc,HW,nhwc", Kind::max_unsigned),
    pooling("linalg.pooling_nchw_max", "nchwHW", "nchw,HW,nchw", Kind::max_signed),
    pooling("linalg.pooling_nhwc_min", "nhwcHW", "nhwc,HW,nhwc", Kind::min_signed),
    pooling("linalg.pooling_nhwc_min_unsigned", "nhwcHW", "nhwc,HW,nhwc", Kind::min_unsigned),
    pooling("linalg.pooling_nwc_sum", "nwcW", "nwc,W,nwc", Kind::add),
    pooling("linalg.pooling_ncw_sum", "ncwW", "ncw,W,ncw", Kind::add),
    pooling("linalg.pooling_nwc_max", "nwcW", "nwc,W,nwc", Kind::max_signed),
    pooling("linalg.pooling_nwc_max_unsigned", "nwcW", "nwc,W,nwc", Kind::max_unsigned),
    pooling("linalg.pooling_ncw_max", "ncwW", "ncw,W,ncw", Kind::max_signed),
    pooling("linalg.pooling_nwc_min", "nwcW", "nwc,W,nwc", Kind::min_signed),
    pooling("linalg.pooling_nwc_min_unsigned", "nwcW", "nwc,W,nwc", Kind::min_unsigned),
    pooling("linalg.pooling_ndhwc_sum", "ndhwcDHW", "ndhwc,DHW,ndhwc", Kind::add),
    pooling("linalg.pooling_ndhwc_max", "ndhwcDHW", "ndhwc,DHW,ndhwc", Kind::max_signed),
    pooling("linalg.pooling_ndhwc_min", "ndhwcDHW", "ndhwc,DHW,ndhwc", Kind::min_signed),
};
// clang-format on

ArrayRef<NamedOpRow> namedOps() { return table; }

const NamedOpRow *findNamedOp(StringRef name) {
  const Row *row =
      llvm::find_if(table, [&](const Row &row) { return row.name == name; });
  return row == std::end(table) ? nullptr : row;
}

unsigned arity(Kind kind) {
  if (kind == Kind::select)
    return 3;
  return kind >= Kind::add ? 2 : 1;
}

unsigned NamedOpRow::numWindows() const {
  return llvm::count_if(loops, llvm::isUpper);
}

unsigned NamedOpRow::numInputs(Kind kind) const {
  if (family == Pointwise)
    return arity(kind);
  if (family == Copy || family == Fill)
    return 1;
  return isQuantized() ? 4 : 2;
}

NamedOpOptions NamedOpRow::defaults() const {
  bool isUnsigned = kind == Kind::max_unsigned || kind == Kind::min_unsigned;
  return {kind, isUnsigned ? Cast::cast_unsigned : Cast::cast_signed};
}

static SmallVector<AffineMap>
rankFreeMaps(MLIRContext *context, ArrayRef<int64_t> ranks, bool takesScalars) {
  AffineMap identity = AffineMap::getMultiDimIdentityMap(ranks.back(), context);
  return llvm::map_to_vector(ranks, [&](int64_t rank) {
    return rank == 0 && takesScalars ? identity.getSubMap({}) : identity;
  });
}

SmallVector<AffineMap> NamedOpRow::maps(MLIRContext *context,
                                        ArrayRef<int64_t> ranks,
                                        const NamedOpOptions &options) const {
  if (!options.maps.empty())
    return options.maps;
  if (isRankFree())
    return rankFreeMaps(context, ranks, /*takesScalars=*/!has(MapsAttribute));

  auto loop = [&](char letter) {
    return mlir::getAffineDimExpr(loops.find(letter), context);
  };
  auto factor = [](ArrayRef<int64_t> factors, unsigned window) {
    return factors.empty() ? 1 : factors[window];
  };
  SmallVector<AffineMap> maps;
  for (StringRef letters : llvm::split(operands, ',')) {
    SmallVector<AffineExpr> indices;
    unsigned window = 0;
    for (char letter : letters) {
      AffineExpr index = loop(letter);
      if (char capital = llvm::toUpper(letter);
          maps.empty() && loops.contains(capital)) {
        index = index * factor(options.strides, window) +
                loop(capital) * factor(options.dilations, window);
        ++window;
      }
      indices.push_back(index);
    }
    maps.push_back(AffineMap::get(loops.size(), 0, indices, context));
  }
  return maps;
}

SmallVector<Iterator> NamedOpRow::iterators(ArrayRef<AffineMap> maps) const {
  auto parallelIf = [](bool parallel) {
    return parallel ? Iterator::parallel : Iterator::reduction;
  };
  if (!isRankFree())
    return llvm::map_to_vector(loops, [&](char letter) {
      return parallelIf(operands.rsplit(',').second.contains(letter));
    });
  return llvm::map_to_vector(
      llvm::seq(maps.back().getNumDims()), [&](unsigned loop) {
        return parallelIf(family != Contraction ||
                          maps.back().isFunctionOfDim(loop));
      });
}

} // namespace lockstep::linalg
