// mlir-hlo built the operand's space from the result's static sizes and the operand's dynamic ones.
// That makes it 2x5, and the point is outside.
func.func @f(%a: tensor<4x2xi32>, %b: tensor<4x3xi32>, %init: tensor<4x5xi32>) -> i32 {
  %x = tensor.cast %a : tensor<4x2xi32> to tensor<4x?xi32>
  %c1 = arith.constant 1 : index
  %open = tensor.dim %x, %c1 : tensor<4x?xi32>
  %space = gml_st.space [%open, 5] : !gml_st.tile<?x5>
  %point = gml_st.point %space [3, 1] : !gml_st.tile<?x5> to !gml_st.point
  %r = gml_st.materialize %x[%point] : tensor<4x?xi32>[!gml_st.point]
  return %r : i32
}
