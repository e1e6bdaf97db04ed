// Loading specs. It runs in this folder, and prints specs.out.
#include <tomlir.h>

#include "show.h"

int main(void) {
  INT(tomlirLoadDialect(TEXT("specs/mistaken.toml"), false, put, NULL).ptr == NULL);
  INT(tomlirLoadDialect(TEXT("specs/math.toml"), false, put, NULL).ptr == NULL);
  MlirDialectHandle math = tomlirLoadDialect(TEXT("specs/math.toml"), true, put, NULL);
  MlirDialectHandle user = tomlirLoadDialect(TEXT("specs/user.toml"), false, put, NULL);

  // The context has the shipped dialect of that name already.
  MlirContext cx = full_context();
  INT(mlirDialectIsNull(mlirDialectHandleLoadDialect(math, cx)));
  mlirContextDestroy(cx);

  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  mlirDialectHandleInsertDialect(math, registry);
  cx = mlirContextCreateWithRegistry(registry, true);
  mlirDialectRegistryDestroy(registry);
  MlirType earlier = type(cx, "!math.angle");
  STRING(mlirDialectGetNamespace(mlirDialectHandleLoadDialect(user, cx)));
  INT(mlirContextIsRegisteredOperation(cx, TEXT("math.sin")));
  MlirOperation module = parse(cx, "func.func @f(%x: !math.angle) { user.turn %x\n return }");
  OP(module);
  INT(mlirTypeEqual(earlier, mlirValueGetType(mlirBlockGetArgument(body(child(module, 0)), 0))));
  mlirContextDestroy(cx);

  // Its warning has no callback to go to.
  puts(mlirDialectHandleGetNamespace(tomlirLoadDialect(TEXT("specs/math.toml"), true, NULL, NULL)).data);
}
