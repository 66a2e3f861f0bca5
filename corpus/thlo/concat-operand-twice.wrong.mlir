// mlir-hlo took the first %a for the last operand, and so did not move the offset past it. Gives [a1,
// a1].
func.func @f(%a: tensor<2xi32>, %init: tensor<4xi32>) -> tensor<2xi32> {
  %space = gml_st.space [4] : !gml_st.tile<4>
  %tile = gml_st.tile %space [1] [2] [1] : !gml_st.tile<4> to !gml_st.tile<2>
  %size0 = arith.constant 1 : index
  %space0 = gml_st.space [2] : !gml_st.tile<2>
  %tile0 = gml_st.tile %space0 [1] [%size0] [1] : !gml_st.tile<2> to !gml_st.tile<?>
  %piece0 = gml_st.materialize %a[%tile0] : tensor<2xi32>[!gml_st.tile<?>]
  %size1 = arith.constant 1 : index
  %space1 = gml_st.space [2] : !gml_st.tile<2>
  %tile1 = gml_st.tile %space1 [1] [%size1] [1] : !gml_st.tile<2> to !gml_st.tile<?>
  %piece1 = gml_st.materialize %a[%tile1] : tensor<2xi32>[!gml_st.tile<?>]
  %out = gml_st.materialize %init[%tile] : tensor<4xi32>[!gml_st.tile<2>]
  %r = thlo.concatenate ins(%piece0 : tensor<?xi32>, %piece1 : tensor<?xi32>) outs(%out : tensor<2xi32>) {dimension = 0 : i64}
  return %r : tensor<2xi32>
}
