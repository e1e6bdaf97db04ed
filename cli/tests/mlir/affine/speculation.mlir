// RUN: --loop-invariant-code-motion --mlir-print-local-scope
// DIFFERS: mlir-opt hoists ops that may divide by zero, or may not end.
func.func @stay(%a: index, %s: index, %n: index) {
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%a)[%s]
    %1 = affine.min affine_map<(d0)[s0] -> (8, d0 floordiv s0)>(%a)[%s]
    %2 = affine.max affine_map<(d0)[s0] -> (0, (d0 ceildiv (s0 + 1)) floordiv 2)>(%a)[%s]
    %3 = affine.apply affine_map<(d0) -> (d0 floordiv -1)>(%a)
    %4:2 = affine.delinearize_index %a into (4, %s) : index, index
    affine.if affine_set<(d0)[s0] : (d0 mod s0 == 0)>(%a)[%s] {}
    affine.for %j = 0 to affine_map<()[s0] -> (64 floordiv s0)>()[%s] {}
    affine.parallel (%j) = (0) to (64 ceildiv symbol(%s)) {}
    affine.parallel (%j) = (0) to (symbol(%s)) step (2) {}
  }
  return
}

func.func @leave(%a: index, %s: index, %n: index) {
  %four = arith.constant 4 : index
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%a)[%four]
    %1 = affine.min affine_map<(d0)[s0] -> (d0 * s0, d0 floordiv 2)>(%a)[%s]
    %2:2 = affine.delinearize_index %a into (%s, %four) : index, index
    affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%a) {}
    affine.for %j = 0 to %s {}
    affine.parallel (%j, %k) = (0, 0) to (symbol(%s), 8) step (1, 2) {}
  }
  return
}
