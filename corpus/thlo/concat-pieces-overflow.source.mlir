// Gives [a1, b0].
func.func @f(%a: tensor<2xi32>, %b: tensor<3xi32>, %init: tensor<5xi32>) -> tensor<2xi32> {
  %space = gml_st.space [5] : !gml_st.tile<5>
  %tile = gml_st.tile %space [1] [2] [1] : !gml_st.tile<5> to !gml_st.tile<2>
  %all = thlo.concatenate ins(%a : tensor<2xi32>, %b : tensor<3xi32>) outs(%init : tensor<5xi32>) {dimension = 0 : i64}
  %r = gml_st.materialize %all[%tile] : tensor<5xi32>[!gml_st.tile<2>]
  return %r : tensor<2xi32>
}
