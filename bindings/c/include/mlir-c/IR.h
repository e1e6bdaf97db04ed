// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_IR_H
#define TOMLIR_MLIR_C_IR_H

#include <mlir-c/Support.h>

#ifdef __cplusplus
extern "C" {
#endif

MlirBlock mlirBlockCreate(intptr_t count, const MlirType *types, const MlirLocation *locations);
void mlirBlockDestroy(MlirBlock block);
void mlirBlockDetach(MlirBlock block);
bool mlirBlockEqual(MlirBlock left, MlirBlock right);
MlirOperation mlirBlockGetParentOperation(MlirBlock block);
MlirRegion mlirBlockGetParentRegion(MlirBlock block);
MlirBlock mlirBlockGetNextInRegion(MlirBlock block);
MlirOperation mlirBlockGetFirstOperation(MlirBlock block);
MlirOperation mlirBlockGetTerminator(MlirBlock block);
void mlirBlockAppendOwnedOperation(MlirBlock block, MlirOperation op);
void mlirBlockInsertOwnedOperation(MlirBlock block, intptr_t position, MlirOperation op);
void mlirBlockInsertOwnedOperationAfter(MlirBlock block, MlirOperation reference, MlirOperation op);
void mlirBlockInsertOwnedOperationBefore(MlirBlock block, MlirOperation reference, MlirOperation op);
intptr_t mlirBlockGetNumArguments(MlirBlock block);
MlirValue mlirBlockAddArgument(MlirBlock block, MlirType type, MlirLocation location);
// An argument that is still used stays, with a diagnostic.
void mlirBlockEraseArgument(MlirBlock block, uint32_t position);
MlirValue mlirBlockInsertArgument(MlirBlock block, intptr_t position, MlirType type, MlirLocation location);
MlirValue mlirBlockGetArgument(MlirBlock block, intptr_t position);
intptr_t mlirBlockGetNumSuccessors(MlirBlock block);
MlirBlock mlirBlockGetSuccessor(MlirBlock block, intptr_t position);
intptr_t mlirBlockGetNumPredecessors(MlirBlock block);
MlirBlock mlirBlockGetPredecessor(MlirBlock block, intptr_t position);

MlirBytecodeWriterConfig mlirBytecodeWriterConfigCreate(void);
void mlirBytecodeWriterConfigDestroy(MlirBytecodeWriterConfig config);
void mlirBytecodeWriterConfigDesiredEmitVersion(MlirBytecodeWriterConfig config, int64_t version);
void mlirOperationWriteBytecode(MlirOperation op, MlirStringCallback callback, void *user_data);
MlirLogicalResult mlirOperationWriteBytecodeWithConfig(
    MlirOperation op,
    MlirBytecodeWriterConfig config,
    MlirStringCallback callback,
    void *user_data);

MlirContext mlirContextCreate(void);
MlirContext mlirContextCreateWithThreading(bool is_threaded);
MlirContext mlirContextCreateWithRegistry(MlirDialectRegistry registry, bool is_threaded);
bool mlirContextEqual(MlirContext left, MlirContext right);
// It also frees the ops, blocks and regions that the caller still owns.
void mlirContextDestroy(MlirContext context);
void mlirContextSetAllowUnregisteredDialects(MlirContext context, bool allow);
bool mlirContextGetAllowUnregisteredDialects(MlirContext context);
intptr_t mlirContextGetNumRegisteredDialects(MlirContext context);
// It loads the dialects at once.
void mlirContextAppendDialectRegistry(MlirContext context, MlirDialectRegistry registry);
intptr_t mlirContextGetNumLoadedDialects(MlirContext context);
MlirDialect mlirContextGetOrLoadDialect(MlirContext context, MlirStringRef name);
void mlirContextEnableMultithreading(MlirContext context, bool enable);
// There is nothing left to do, since registering a dialect loads it.
void mlirContextLoadAllAvailableDialects(MlirContext context);
bool mlirContextIsRegisteredOperation(MlirContext context, MlirStringRef name);
uint32_t mlirContextGetNumThreads(MlirContext context);
MlirContext mlirDialectGetContext(MlirDialect dialect);
bool mlirDialectEqual(MlirDialect left, MlirDialect right);
MlirStringRef mlirDialectGetNamespace(MlirDialect dialect);
MlirStringRef mlirDialectHandleGetNamespace(MlirDialectHandle handle);
// The dialect takes the place of one of its name in the registry.
void mlirDialectHandleInsertDialect(MlirDialectHandle handle, MlirDialectRegistry registry);
void mlirDialectHandleRegisterDialect(MlirDialectHandle handle, MlirContext context);
// Null, with a diagnostic, if the context has another dialect of that name.
MlirDialect mlirDialectHandleLoadDialect(MlirDialectHandle handle, MlirContext context);
MlirDialectRegistry mlirDialectRegistryCreate(void);
void mlirDialectRegistryDestroy(MlirDialectRegistry registry);

MlirOperationState mlirOperationStateGet(MlirStringRef name, MlirLocation location);
void mlirOperationStateAddResults(MlirOperationState *state, intptr_t count, const MlirType *types);
void mlirOperationStateAddOperands(MlirOperationState *state, intptr_t count, const MlirValue *values);
void mlirOperationStateAddOwnedRegions(MlirOperationState *state, intptr_t count, const MlirRegion *regions);
void mlirOperationStateAddSuccessors(MlirOperationState *state, intptr_t count, const MlirBlock *blocks);
void mlirOperationStateAddAttributes(MlirOperationState *state, intptr_t count, const MlirNamedAttribute *entries);
void mlirOperationStateEnableResultTypeInference(MlirOperationState *state);
MlirOperation mlirOperationCreate(MlirOperationState *state);

MlirType mlirTypeParseGet(MlirContext context, MlirStringRef text);
MlirContext mlirTypeGetContext(MlirType type);
MlirTypeID mlirTypeGetTypeID(MlirType type);
MlirDialect mlirTypeGetDialect(MlirType type);
bool mlirTypeEqual(MlirType left, MlirType right);
void mlirTypePrint(MlirType type, MlirStringCallback callback, void *user_data);
void mlirTypeDump(MlirType type);
MlirAttribute mlirAttributeParseGet(MlirContext context, MlirStringRef text);
MlirContext mlirAttributeGetContext(MlirAttribute attribute);
MlirType mlirAttributeGetType(MlirAttribute attribute);
MlirTypeID mlirAttributeGetTypeID(MlirAttribute attribute);
MlirDialect mlirAttributeGetDialect(MlirAttribute attribute);
bool mlirAttributeEqual(MlirAttribute left, MlirAttribute right);
void mlirAttributePrint(MlirAttribute attribute, MlirStringCallback callback, void *user_data);
void mlirAttributeDump(MlirAttribute attribute);
MlirNamedAttribute mlirNamedAttributeGet(MlirIdentifier name, MlirAttribute attribute);
MlirIdentifier mlirIdentifierGet(MlirContext context, MlirStringRef text);
MlirContext mlirIdentifierGetContext(MlirIdentifier identifier);
bool mlirIdentifierEqual(MlirIdentifier left, MlirIdentifier right);
MlirStringRef mlirIdentifierStr(MlirIdentifier identifier);

MlirAttribute mlirLocationGetAttribute(MlirLocation location);
MlirLocation mlirLocationFromAttribute(MlirAttribute attribute);
MlirLocation mlirLocationFileLineColGet(MlirContext context, MlirStringRef file, uint32_t line, uint32_t column);
MlirLocation mlirLocationFileLineColRangeGet(
    MlirContext context,
    MlirStringRef file,
    uint32_t line,
    uint32_t column,
    uint32_t end_line,
    uint32_t end_column);
MlirIdentifier mlirLocationFileLineColRangeGetFilename(MlirLocation location);
int mlirLocationFileLineColRangeGetStartLine(MlirLocation location);
int mlirLocationFileLineColRangeGetStartColumn(MlirLocation location);
int mlirLocationFileLineColRangeGetEndLine(MlirLocation location);
int mlirLocationFileLineColRangeGetEndColumn(MlirLocation location);
MlirLocation mlirLocationCallSiteGet(MlirLocation callee, MlirLocation caller);
MlirLocation mlirLocationCallSiteGetCallee(MlirLocation location);
MlirLocation mlirLocationCallSiteGetCaller(MlirLocation location);
MlirLocation mlirLocationFusedGet(
    MlirContext context,
    intptr_t count,
    const MlirLocation *parts,
    MlirAttribute metadata);
uint32_t mlirLocationFusedGetNumLocations(MlirLocation location);
// `parts` has room for as many as `mlirLocationFusedGetNumLocations` gives.
void mlirLocationFusedGetLocations(MlirLocation location, MlirLocation *parts);
MlirAttribute mlirLocationFusedGetMetadata(MlirLocation location);
MlirLocation mlirLocationNameGet(MlirContext context, MlirStringRef name, MlirLocation child);
MlirIdentifier mlirLocationNameGetName(MlirLocation location);
MlirLocation mlirLocationNameGetChildLoc(MlirLocation location);
MlirLocation mlirLocationUnknownGet(MlirContext context);
MlirContext mlirLocationGetContext(MlirLocation location);
bool mlirLocationEqual(MlirLocation left, MlirLocation right);
void mlirLocationPrint(MlirLocation location, MlirStringCallback callback, void *user_data);

bool mlirLocationIsAFileLineColRange(MlirLocation location);
MlirTypeID mlirLocationFileLineColRangeGetTypeID(void);
bool mlirLocationIsACallSite(MlirLocation location);
MlirTypeID mlirLocationCallSiteGetTypeID(void);
bool mlirLocationIsAFused(MlirLocation location);
MlirTypeID mlirLocationFusedGetTypeID(void);
bool mlirLocationIsAName(MlirLocation location);
MlirTypeID mlirLocationNameGetTypeID(void);

MlirOperation mlirOperationClone(MlirOperation op);
// An op whose results are still used is only taken out of its block, and is freed with the context.
void mlirOperationDestroy(MlirOperation op);
void mlirOperationRemoveFromParent(MlirOperation op);
bool mlirOperationEqual(MlirOperation left, MlirOperation right);
size_t mlirOperationHashValue(MlirOperation op);
MlirContext mlirOperationGetContext(MlirOperation op);
MlirLocation mlirOperationGetLocation(MlirOperation op);
void mlirOperationSetLocation(MlirOperation op, MlirLocation location);
MlirTypeID mlirOperationGetTypeID(MlirOperation op);
MlirIdentifier mlirOperationGetName(MlirOperation op);
MlirBlock mlirOperationGetBlock(MlirOperation op);
MlirOperation mlirOperationGetParentOperation(MlirOperation op);
intptr_t mlirOperationGetNumRegions(MlirOperation op);
MlirRegion mlirOperationGetRegion(MlirOperation op, intptr_t position);
MlirRegion mlirOperationGetFirstRegion(MlirOperation op);
MlirOperation mlirOperationGetNextInBlock(MlirOperation op);
intptr_t mlirOperationGetNumOperands(MlirOperation op);
MlirValue mlirOperationGetOperand(MlirOperation op, intptr_t position);
void mlirOperationSetOperand(MlirOperation op, intptr_t position, MlirValue value);
void mlirOperationSetOperands(MlirOperation op, intptr_t count, const MlirValue *values);
intptr_t mlirOperationGetNumResults(MlirOperation op);
MlirValue mlirOperationGetResult(MlirOperation op, intptr_t position);
intptr_t mlirOperationGetNumSuccessors(MlirOperation op);
MlirBlock mlirOperationGetSuccessor(MlirOperation op, intptr_t position);
void mlirOperationSetSuccessor(MlirOperation op, intptr_t position, MlirBlock block);
bool mlirOperationVerify(MlirOperation op);
void mlirOperationMoveAfter(MlirOperation op, MlirOperation other);
void mlirOperationMoveBefore(MlirOperation op, MlirOperation other);
bool mlirOperationIsBeforeInBlock(MlirOperation op, MlirOperation other);
void mlirOperationWalk(MlirOperation op, MlirOperationWalkCallback callback, void *user_data, MlirWalkOrder order);
void mlirOperationReplaceUsesOfWith(MlirOperation op, MlirValue old, MlirValue replacement);

bool mlirOperationHasInherentAttributeByName(MlirOperation op, MlirStringRef name);
MlirAttribute mlirOperationGetInherentAttributeByName(MlirOperation op, MlirStringRef name);
void mlirOperationSetInherentAttributeByName(MlirOperation op, MlirStringRef name, MlirAttribute value);
intptr_t mlirOperationGetNumDiscardableAttributes(MlirOperation op);
MlirNamedAttribute mlirOperationGetDiscardableAttribute(MlirOperation op, intptr_t position);
MlirAttribute mlirOperationGetDiscardableAttributeByName(MlirOperation op, MlirStringRef name);
void mlirOperationSetDiscardableAttributeByName(MlirOperation op, MlirStringRef name, MlirAttribute value);
bool mlirOperationRemoveDiscardableAttributeByName(MlirOperation op, MlirStringRef name);
intptr_t mlirOperationGetNumAttributes(MlirOperation op);
MlirNamedAttribute mlirOperationGetAttribute(MlirOperation op, intptr_t position);
MlirAttribute mlirOperationGetAttributeByName(MlirOperation op, MlirStringRef name);
void mlirOperationSetAttributeByName(MlirOperation op, MlirStringRef name, MlirAttribute value);
// An attribute that has a default goes back to that.
bool mlirOperationRemoveAttributeByName(MlirOperation op, MlirStringRef name);

// It holds the names of the IR as it is now.
MlirAsmState mlirAsmStateCreateForOperation(MlirOperation op, MlirOpPrintingFlags flags);
MlirAsmState mlirAsmStateCreateForValue(MlirValue value, MlirOpPrintingFlags flags);
void mlirAsmStateDestroy(MlirAsmState state);
MlirOpPrintingFlags mlirOpPrintingFlagsCreate(void);
void mlirOpPrintingFlagsDestroy(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsElideLargeElementsAttrs(MlirOpPrintingFlags flags, intptr_t limit);
void mlirOpPrintingFlagsElideLargeResourceString(MlirOpPrintingFlags flags, intptr_t limit);
// Locations always have the form that can be read back: `is_pretty` has no effect.
void mlirOpPrintingFlagsEnableDebugInfo(MlirOpPrintingFlags flags, bool enable, bool is_pretty);
void mlirOpPrintingFlagsPrintGenericOpForm(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsUseLocalScope(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsAssumeVerified(MlirOpPrintingFlags flags);
void mlirOpPrintingFlagsSkipRegions(MlirOpPrintingFlags flags);
void mlirOperationPrint(MlirOperation op, MlirStringCallback callback, void *user_data);
void mlirOperationPrintWithFlags(
    MlirOperation op,
    MlirOpPrintingFlags flags,
    MlirStringCallback callback,
    void *user_data);
void mlirOperationPrintWithState(MlirOperation op, MlirAsmState state, MlirStringCallback callback, void *user_data);
void mlirOperationDump(MlirOperation op);
void mlirBlockPrint(MlirBlock block, MlirStringCallback callback, void *user_data);
void mlirValueDump(MlirValue value);
void mlirValuePrint(MlirValue value, MlirStringCallback callback, void *user_data);
void mlirValuePrintAsOperand(MlirValue value, MlirAsmState state, MlirStringCallback callback, void *user_data);

MlirModule mlirModuleCreateEmpty(MlirLocation location);
MlirModule mlirModuleCreateParse(MlirContext context, MlirStringRef source);
MlirModule mlirModuleCreateParseFromFile(MlirContext context, MlirStringRef path);
MlirOperation mlirOperationCreateParse(MlirContext context, MlirStringRef source, MlirStringRef name);
MlirContext mlirModuleGetContext(MlirModule module);
MlirBlock mlirModuleGetBody(MlirModule module);
void mlirModuleDestroy(MlirModule module);
MlirOperation mlirModuleGetOperation(MlirModule module);
MlirModule mlirModuleFromOperation(MlirOperation op);
bool mlirModuleEqual(MlirModule left, MlirModule right);
size_t mlirModuleHashValue(MlirModule module);

MlirRegion mlirRegionCreate(void);
void mlirRegionDestroy(MlirRegion region);
bool mlirRegionEqual(MlirRegion left, MlirRegion right);
MlirBlock mlirRegionGetFirstBlock(MlirRegion region);
void mlirRegionAppendOwnedBlock(MlirRegion region, MlirBlock block);
void mlirRegionInsertOwnedBlock(MlirRegion region, intptr_t position, MlirBlock block);
void mlirRegionInsertOwnedBlockAfter(MlirRegion region, MlirBlock reference, MlirBlock block);
void mlirRegionInsertOwnedBlockBefore(MlirRegion region, MlirBlock reference, MlirBlock block);
MlirRegion mlirRegionGetNextInOperation(MlirRegion region);
void mlirRegionTakeBody(MlirRegion target, MlirRegion source);

MlirStringRef mlirSymbolTableGetSymbolAttributeName(void);
MlirStringRef mlirSymbolTableGetVisibilityAttributeName(void);
MlirSymbolTable mlirSymbolTableCreate(MlirOperation op);
void mlirSymbolTableDestroy(MlirSymbolTable table);
MlirOperation mlirSymbolTableLookup(MlirSymbolTable table, MlirStringRef name);
MlirAttribute mlirSymbolTableInsert(MlirSymbolTable table, MlirOperation op);
void mlirSymbolTableErase(MlirSymbolTable table, MlirOperation op);
MlirLogicalResult mlirSymbolTableReplaceAllSymbolUses(MlirStringRef old, MlirStringRef replacement, MlirOperation from);
void mlirSymbolTableWalkSymbolTables(
    MlirOperation from,
    bool are_uses_visible,
    void (*callback)(MlirOperation, bool, void *),
    void *user_data);

bool mlirValueEqual(MlirValue left, MlirValue right);
bool mlirValueIsABlockArgument(MlirValue value);
bool mlirValueIsAOpResult(MlirValue value);
MlirBlock mlirBlockArgumentGetOwner(MlirValue value);
intptr_t mlirBlockArgumentGetArgNumber(MlirValue value);
void mlirBlockArgumentSetType(MlirValue value, MlirType type);
void mlirBlockArgumentSetLocation(MlirValue value, MlirLocation location);
MlirOperation mlirOpResultGetOwner(MlirValue value);
intptr_t mlirOpResultGetResultNumber(MlirValue value);
MlirType mlirValueGetType(MlirValue value);
void mlirValueSetType(MlirValue value, MlirType type);
MlirOpOperand mlirValueGetFirstUse(MlirValue value);
void mlirValueReplaceAllUsesOfWith(MlirValue old, MlirValue replacement);
void mlirValueReplaceAllUsesExcept(MlirValue old, MlirValue replacement, intptr_t count, MlirOperation *exceptions);
MlirLocation mlirValueGetLocation(MlirValue value);
MlirContext mlirValueGetContext(MlirValue value);
bool mlirOpOperandIsNull(MlirOpOperand operand);
MlirValue mlirOpOperandGetValue(MlirOpOperand operand);
MlirOperation mlirOpOperandGetOwner(MlirOpOperand operand);
uint32_t mlirOpOperandGetOperandNumber(MlirOpOperand operand);
MlirOpOperand mlirOpOperandGetNextUse(MlirOpOperand last);

#ifdef __cplusplus
}
#endif

#endif
