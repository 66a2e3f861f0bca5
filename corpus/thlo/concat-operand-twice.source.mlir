// Gives [a1, a0].
func.func @f(%a: tensor<2xi32>, %init: tensor<4xi32>) -> tensor<2xi32> {
  %space = gml_st.space [4] : !gml_st.tile<4>
  %tile = gml_st.tile %space [1] [2] [1] : !gml_st.tile<4> to !gml_st.tile<2>
  %all = thlo.concatenate ins(%a : tensor<2xi32>, %a : tensor<2xi32>) outs(%init : tensor<4xi32>) {dimension = 0 : i64}
  %r = gml_st.materialize %all[%tile] : tensor<4xi32>[!gml_st.tile<2>]
  return %r : tensor<2xi32>
}
