// mlir-hlo gave the operand's tile a stride of 1. Each row is [a1, a2].
func.func @f(%a: tensor<4xi32>, %init: tensor<2x4xi32>) -> tensor<2x2xi32> {
  %space = gml_st.space [2, 4] : !gml_st.tile<2x4>
  %tile = gml_st.tile %space [0, 1] [2, 2] [1, 2] : !gml_st.tile<2x4> to !gml_st.tile<2x2>
  %row = gml_st.space [4] : !gml_st.tile<4>
  %part = gml_st.tile %row [1] [2] [1] : !gml_st.tile<4> to !gml_st.tile<2>
  %in = gml_st.materialize %a[%part] : tensor<4xi32>[!gml_st.tile<2>]
  %out = gml_st.materialize %init[%tile] : tensor<2x4xi32>[!gml_st.tile<2x2>]
  %r = thlo.dynamic_broadcast_in_dim ins(%in : tensor<2xi32>) outs(%out : tensor<2x2xi32>) {broadcast_dimensions = array<i64: 1>}
  return %r : tensor<2x2xi32>
}
