// Each row is [a1, a3].
func.func @f(%a: tensor<4xi32>, %init: tensor<2x4xi32>) -> tensor<2x2xi32> {
  %space = gml_st.space [2, 4] : !gml_st.tile<2x4>
  %tile = gml_st.tile %space [0, 1] [2, 2] [1, 2] : !gml_st.tile<2x4> to !gml_st.tile<2x2>
  %all = thlo.dynamic_broadcast_in_dim ins(%a : tensor<4xi32>) outs(%init : tensor<2x4xi32>) {broadcast_dimensions = array<i64: 1>}
  %r = gml_st.materialize %all[%tile] : tensor<2x4xi32>[!gml_st.tile<2x2>]
  return %r : tensor<2x2xi32>
}
