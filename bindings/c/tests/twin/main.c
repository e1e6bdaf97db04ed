// A client that prints the same with MLIR's libraries as with libtomlir_c. Its argument is a folder to write in.
#include "../show.h"

void affine(MlirContext), types(MlirContext), attributes(MlirContext), dense(MlirContext), building(MlirContext),
    editing(MlirContext), printing(MlirContext), passes(MlirContext), reading(MlirContext, const char *folder),
    contexts(void);

int main(int count, char **arguments) {
  // Dumps go to standard error, and must come out in order with the rest.
  setbuf(stdout, NULL);
  MlirContext cx = full_context();
  affine(cx);
  types(cx);
  attributes(cx);
  dense(cx);
  building(cx);
  editing(cx);
  printing(cx);
  reading(cx, arguments[1]);
  passes(cx);
  mlirContextDestroy(cx);
  contexts();
}
