// Reading and changing IR that exists.
#include "../show.h"

static const char *PROGRAM = "func.func @f(%a: i32, %b: i32) -> i32 {\n"
                             "  %sum = arith.addi %a, %a {note = 1} : i32\n"
                             "  %pair:2 = \"test.pair\"(%a, %sum) ({ \"test.inner\"(%b) : (i32) -> () }) : (i32, i32) "
                             "-> (i32, i1)\n"
                             "  return %pair#0 : i32\n"
                             "}";

static void show_name(MlirOperation op) { printf("%s ", mlirIdentifierStr(mlirOperationGetName(op)).data); }

static void show_uses(MlirValue value) {
  for (MlirOpOperand use = mlirValueGetFirstUse(value); !mlirOpOperandIsNull(use); use = mlirOpOperandGetNextUse(use)) {
    show_name(mlirOpOperandGetOwner(use));
    printf("#%u %d, ", mlirOpOperandGetOperandNumber(use), mlirValueEqual(mlirOpOperandGetValue(use), value));
  }
  puts("no more uses");
}

static void values(MlirContext cx) {
  MlirOperation module = parse(cx, PROGRAM), f = child(module, 0), add = child(f, 0), pair = child(f, 1);
  MlirValue a = mlirBlockGetArgument(body(f), 0), b = mlirBlockGetArgument(body(f), 1);
  MlirValue sum = mlirOperationGetOperand(pair, 1), flag = mlirOperationGetResult(pair, 1);
  printf("%d%d %d%d\n", mlirValueIsABlockArgument(b), mlirValueIsAOpResult(b), mlirValueIsABlockArgument(flag),
         mlirValueIsAOpResult(flag));
  INT(mlirBlockEqual(mlirBlockArgumentGetOwner(b), body(f)) + mlirBlockArgumentGetArgNumber(b));
  INT(mlirOperationEqual(mlirOpResultGetOwner(flag), pair) + mlirOpResultGetResultNumber(flag));
  INT(mlirOperationGetNumOperands(pair) + mlirOperationGetNumResults(pair));
  INT(mlirContextEqual(mlirValueGetContext(a), cx));
  LOC(mlirValueGetLocation(b));
  LOC(mlirValueGetLocation(sum));
  show_uses(a);
  show_uses(flag);
  mlirValueReplaceAllUsesExcept(a, b, 1, &add);
  show_uses(b);
  mlirValueReplaceAllUsesOfWith(a, b);
  show_uses(b);
  mlirOperationReplaceUsesOfWith(add, b, a);
  mlirOperationSetOperand(add, 1, b);
  mlirOperationSetOperands(pair, 3, (MlirValue[]){sum, a, sum});
  mlirValueSetType(flag, type(cx, "f16"));
  TYPE(mlirValueGetType(flag));
  MlirValue first = mlirBlockInsertArgument(body(pair), 0, type(cx, "i2"), line(cx, 2));
  mlirBlockInsertArgument(body(pair), 0, type(cx, "i3"), line(cx, 3));
  mlirBlockAddArgument(body(pair), type(cx, "i4"), line(cx, 4));
  INT(mlirBlockArgumentGetArgNumber(first));
  mlirBlockEraseArgument(body(pair), 0);
  mlirBlockArgumentSetType(first, type(cx, "i5"));
  mlirBlockArgumentSetLocation(first, line(cx, 5));
  LOC(mlirValueGetLocation(first));
  mlirOperationSetLocation(add, line(cx, 6));
  LOC(mlirOperationGetLocation(add));
  mlirBlockInsertOwnedOperationAfter(body(f), pair, mlirOperationClone(pair));
  OP(module);
  mlirValueSetType(sum, type(cx, "f32"));
  INT(mlirOperationVerify(module));
  mlirOperationDestroy(module);
}

static void show_attributes(MlirOperation op) {
  for (int i = 0; i < mlirOperationGetNumAttributes(op); i++) {
    printf("%s: ", mlirIdentifierStr(mlirOperationGetAttribute(op, i).name).data);
    ATTR(mlirOperationGetAttribute(op, i).attribute);
  }
  for (int i = 0; i < mlirOperationGetNumDiscardableAttributes(op); i++)
    STRING(mlirIdentifierStr(mlirOperationGetDiscardableAttribute(op, i).name));
}

static void op_attributes(MlirContext cx) {
  MlirOperation module = parse(cx, PROGRAM), f = child(module, 0), add = child(f, 0), pair = child(f, 1);
  mlirOperationSetAttributeByName(f, TEXT("kind"), attr(cx, "unit"));
  mlirOperationSetDiscardableAttributeByName(f, TEXT("z.last"), attr(cx, "2"));
  const char *names[] = {"sym_name", "sym_visibility", "kind", "absent"};
  for (int i = 0; i < COUNT(names); i++) {
    INT(mlirOperationHasInherentAttributeByName(f, TEXT(names[i])));
    ATTR(mlirOperationGetInherentAttributeByName(f, TEXT(names[i])));
    ATTR(mlirOperationGetDiscardableAttributeByName(f, TEXT(names[i])));
    ATTR(mlirOperationGetAttributeByName(f, TEXT(names[i])));
  }
  mlirOperationSetInherentAttributeByName(f, TEXT("sym_visibility"), attr(cx, "\"private\""));
  mlirOperationSetInherentAttributeByName(f, TEXT("absent"), attr(cx, "1"));
  show_attributes(f);
  show_attributes(add);
  INT(mlirOperationRemoveDiscardableAttributeByName(f, TEXT("sym_name")));
  INT(mlirOperationRemoveDiscardableAttributeByName(f, TEXT("kind")));
  INT(mlirOperationRemoveAttributeByName(f, TEXT("sym_visibility")));
  INT(mlirOperationRemoveAttributeByName(f, TEXT("sym_visibility")));
  mlirOperationSetAttributeByName(pair, TEXT("b"), attr(cx, "1"));
  mlirOperationSetAttributeByName(pair, TEXT("a"), attr(cx, "2"));
  mlirOperationSetAttributeByName(add, TEXT("overflowFlags"), attr(cx, "#arith.overflow<nuw>"));
  OP(module);
  INT(mlirTypeIDIsNull(mlirOperationGetTypeID(pair)));
  INT(mlirTypeIDEqual(mlirOperationGetTypeID(f), mlirOperationGetTypeID(add)));
  mlirOperationDestroy(module);
}

struct Stop {
  const char *name;
  MlirWalkResult result;
  bool destroys;
};

static MlirWalkResult visit(MlirOperation op, void *data) {
  struct Stop *stop = data;
  show_name(op);
  if (!mlirStringRefEqual(mlirIdentifierStr(mlirOperationGetName(op)), TEXT(stop->name))) return MlirWalkResultAdvance;
  if (stop->destroys) mlirOperationDestroy(op);
  return stop->result;
}

static void walks(MlirContext cx) {
  struct Stop stops[] = {{"none", MlirWalkResultAdvance, false}, {"test.pair", MlirWalkResultSkip, false},
                         {"test.inner", MlirWalkResultInterrupt, false}, {"test.inner", MlirWalkResultSkip, true}};
  for (int i = 0; i < 2 * COUNT(stops); i++) {
    MlirOperation module = parse(cx, PROGRAM);
    mlirOperationWalk(module, visit, &stops[i / 2], i % 2 ? MlirWalkPostOrder : MlirWalkPreOrder);
    BLOCK(body(child(child(module, 0), 1)));
    mlirOperationDestroy(module);
  }
}

static void show_table(MlirOperation table, bool are_uses_visible, void *unused) {
  ATTR(mlirOperationGetAttributeByName(table, mlirSymbolTableGetSymbolAttributeName()));
  INT(are_uses_visible);
}

static void symbols(MlirContext cx) {
  MlirOperation module = parse(cx, "module @top { func.func private @f()\n"
                                   "func.func @g() { call @f() : () -> ()\n return }\n"
                                   "module @open { \"test.use\"() {of = @f} : () -> () }\n"
                                   "module @closed attributes {sym_visibility = \"private\"} { module @inner {} } }");
  MlirSymbolTable table = mlirSymbolTableCreate(module);
  MlirOperation f = mlirSymbolTableLookup(table, TEXT("f"));
  INT(mlirSymbolTableIsNull(mlirSymbolTableCreate(f)));
  OP(mlirSymbolTableLookup(table, TEXT("inner")));
  ATTR(mlirOperationGetAttributeByName(f, mlirSymbolTableGetVisibilityAttributeName()));
  ATTR(mlirSymbolTableInsert(table, mlirOperationClone(f)));
  ATTR(mlirSymbolTableInsert(table, mlirOperationClone(f)));
  ATTR(mlirSymbolTableInsert(table, mlirOperationClone(child(module, 1))));
  ATTR(mlirSymbolTableInsert(table, f));
  OK(mlirSymbolTableReplaceAllSymbolUses(TEXT("f"), TEXT("f_1"), module));
  mlirSymbolTableErase(table, f);
  OP(mlirSymbolTableLookup(table, TEXT("f")));
  OP(mlirSymbolTableLookup(table, TEXT("f_0")));
  OP(module);
  mlirSymbolTableWalkSymbolTables(module, false, show_table, NULL);
  mlirSymbolTableDestroy(table);
  mlirOperationDestroy(module);
}

void editing(MlirContext cx) {
  values(cx);
  op_attributes(cx);
  walks(cx);
  symbols(cx);
}
