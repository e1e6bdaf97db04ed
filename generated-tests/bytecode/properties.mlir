// What the format holds only from version 5.
func.func @properties(%i: index) {
  %a = affine.linearize_index disjoint [%i, %i] by (2, 4) : index
  %b = affine.linearize_index [%i, %a] by (%i) : index
  "demo.dictionary"() <{size = 1 : i8}> {size = 2 : i8} : () -> ()
  "demo.other"() <[1, 2]> : () -> ()
  return
}
