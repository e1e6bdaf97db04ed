"""An independent client, which also holds each message against the protocol, gets what it asks of `tomlir lsp`.

Run it with pytest, and the path of the command in TOMLIR.
"""
import asyncio
import os
from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

ROOT = Path(__file__).resolve().parent.parent
SPEC = ROOT / "examples/toy.toml"
IR = "func.func @f(%x: f32) {\n  %y = toy.scale %x by 2.0 : f32\n  return\n}\n"

pytestmark = [pytest.mark.asyncio, pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning")]


@pytest_lsp.fixture(  # type: ignore[untyped-decorator]
    params=["neovim", "visual_studio_code"], config=ClientServerConfig(server_command=[os.environ["TOMLIR"], "lsp"])
)
async def client(request: pytest.FixtureRequest, lsp_client: LanguageClient) -> AsyncIterator[None]:
    @lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)
    def register(params: types.RegistrationParams) -> None:
        assert params.registrations[0].method == types.WORKSPACE_DID_CHANGE_WATCHED_FILES

    capabilities = client_capabilities(request.param)
    await lsp_client.initialize_session(types.InitializeParams(capabilities=capabilities, root_uri=SPEC.parent.as_uri()))
    yield
    await lsp_client.shutdown_session()


async def opened(client: LanguageClient, path: Path, text: str) -> list[types.Diagnostic]:
    item = types.TextDocumentItem(uri=path.as_uri(), language_id=path.suffix[1:], version=1, text=text)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    await asyncio.wait_for(client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS), 60)
    return list(client.diagnostics[path.as_uri()])


async def labels(client: LanguageClient, document: types.TextDocumentIdentifier, at: types.Position) -> list[str]:
    items = await client.text_document_completion_async(types.CompletionParams(document, at))
    assert isinstance(items, list | tuple)
    return [item.label for item in items]


async def test_a_spec(client: LanguageClient) -> None:
    document = types.TextDocumentIdentifier(SPEC.as_uri())
    [mistake] = await opened(client, SPEC, SPEC.read_text().replace("F64Attr", "F64Atr"))
    assert mistake.message.startswith("unknown constraint `F64Atr`")
    assert "F64Attr" in await labels(client, document, mistake.range.end)
    context = types.CodeActionContext(diagnostics=[mistake])
    fixes = await client.text_document_code_action_async(types.CodeActionParams(document, mistake.range, context))
    assert [fix.title for fix in fixes or []] == ["Change to `F64Attr`"]
    outline = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
    assert [entry.name for entry in outline or []] == ["scale", "scale_by_one"]


async def test_its_ir(client: LanguageClient) -> None:
    path, in_op = SPEC.with_name("unsaved.mlir"), types.Position(1, 11)
    document = types.TextDocumentIdentifier(path.as_uri())
    [error] = await opened(client, path, IR.replace("return", "return %y : f32"))
    assert error.range.start == types.Position(2, 2) and "has 1 operands" in error.message
    assert await labels(client, document, in_op) == ["toy.scale"]
    hover = await client.text_document_hover_async(types.HoverParams(document, in_op))
    assert hover and isinstance(hover.contents, types.MarkupContent) and "$value `by` $factor" in hover.contents.value
    found = await client.text_document_definition_async(types.DefinitionParams(document, in_op))
    assert found == [types.Location(SPEC.as_uri(), types.Range(types.Position(3, 5), types.Position(3, 10)))]
