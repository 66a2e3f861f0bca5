// The compiler gave no output.
