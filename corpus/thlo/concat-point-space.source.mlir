// Gives a[3, 1]. The operand and the result leave different sizes open.
func.func @f(%a: tensor<4x2xi32>, %b: tensor<4x3xi32>, %init: tensor<4x5xi32>) -> i32 {
  %x = tensor.cast %a : tensor<4x2xi32> to tensor<4x?xi32>
  %out = tensor.cast %init : tensor<4x5xi32> to tensor<?x5xi32>
  %all = thlo.concatenate ins(%x : tensor<4x?xi32>, %b : tensor<4x3xi32>) outs(%out : tensor<?x5xi32>) {dimension = 1 : i64}
  %space = gml_st.space [4, 5] : !gml_st.tile<4x5>
  %point = gml_st.point %space [3, 1] : !gml_st.tile<4x5> to !gml_st.point
  %r = gml_st.materialize %all[%point] : tensor<?x5xi32>[!gml_st.point]
  return %r : i32
}
