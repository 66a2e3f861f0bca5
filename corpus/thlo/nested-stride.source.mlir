// Gives [a0, a2].
func.func @f(%a: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<2xi32> {
  %space = gml_st.space [8] : !gml_st.tile<8>
  %outer = gml_st.tile %space [0] [4] [2] : !gml_st.tile<8> to !gml_st.tile<4>
  %tile = gml_st.tile %outer [0] [2] [1] : !gml_st.tile<4> to !gml_st.tile<2>
  %all = thlo.concatenate ins(%a : tensor<8xi32>) outs(%init : tensor<8xi32>) {dimension = 0 : i64}
  %r = gml_st.materialize %all[%tile] : tensor<8xi32>[!gml_st.tile<2>]
  return %r : tensor<2xi32>
}
