// mlir-hlo sized each piece as if the stride were 1, so the first reads a2.
func.func @f(%a: tensor<2xi32>, %b: tensor<3xi32>, %init: tensor<5xi32>) -> tensor<2xi32> {
  %space = gml_st.space [5] : !gml_st.tile<5>
  %tile = gml_st.tile %space [0] [2] [2] : !gml_st.tile<5> to !gml_st.tile<2>
  %size0 = arith.constant 2 : index
  %space0 = gml_st.space [2] : !gml_st.tile<2>
  %tile0 = gml_st.tile %space0 [0] [%size0] [2] : !gml_st.tile<2> to !gml_st.tile<?>
  %piece0 = gml_st.materialize %a[%tile0] : tensor<2xi32>[!gml_st.tile<?>]
  %size1 = arith.constant 2 : index
  %space1 = gml_st.space [3] : !gml_st.tile<3>
  %tile1 = gml_st.tile %space1 [0] [%size1] [2] : !gml_st.tile<3> to !gml_st.tile<?>
  %piece1 = gml_st.materialize %b[%tile1] : tensor<3xi32>[!gml_st.tile<?>]
  %out = gml_st.materialize %init[%tile] : tensor<5xi32>[!gml_st.tile<2>]
  %r = thlo.concatenate ins(%piece0 : tensor<?xi32>, %piece1 : tensor<?xi32>) outs(%out : tensor<2xi32>) {dimension = 0 : i64}
  return %r : tensor<2xi32>
}
