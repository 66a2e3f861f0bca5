// The strides do not say which unit dimension is dropped, and the shape does.
// RUN: lockstep check %s -- --one-shot-bufferize | FileCheck %s
// CHECK: proved

func.func @f(%a: tensor<1x5x1x2xi8>) -> tensor<1x5x2xi8> {
  %0 = tensor.extract_slice %a[0, 0, 0, 0] [1, 5, 1, 2] [1, 1, 1, 1] : tensor<1x5x1x2xi8> to tensor<1x5x2xi8>
  return %0 : tensor<1x5x2xi8>
}
