// mlir-hlo folded gml_st.offset to the inner tile's own. Gives [a1, a2].
func.func @f(%a: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<2xi32> {
  %space = gml_st.space [8] : !gml_st.tile<8>
  %outer = gml_st.tile %space [3] [4] [1] : !gml_st.tile<8> to !gml_st.tile<4>
  %tile = gml_st.tile %outer [1] [2] [1] : !gml_st.tile<4> to !gml_st.tile<2>
  %part = gml_st.tile %space [1] [2] [1] : !gml_st.tile<8> to !gml_st.tile<2>
  %in = gml_st.materialize %a[%part] : tensor<8xi32>[!gml_st.tile<2>]
  %out = gml_st.materialize %init[%tile] : tensor<8xi32>[!gml_st.tile<2>]
  %r = thlo.concatenate ins(%in : tensor<2xi32>) outs(%out : tensor<2xi32>) {dimension = 0 : i64}
  return %r : tensor<2xi32>
}
