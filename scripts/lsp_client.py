"""A client of `tomlir lsp` that waits for each answer, for `bench-lsp` and `type-specs`."""
import json
import subprocess
from pathlib import Path
from typing import IO, Any

Json = Any


def position(before: str) -> Json:
    """Of the end of `before`."""
    return {"line": before.count("\n"), "character": len(before.rpartition("\n")[2].encode("utf-16-le")) // 2}


class Client:
    def __init__(self, tomlir: Path, root: Path, log: IO[bytes] | None = None) -> None:
        self.process = subprocess.Popen([tomlir, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.diagnostics: dict[str, Json] = {}
        self.version = 0
        self.request("initialize", {"rootUri": root.as_uri(), "capabilities": {}})

    def send(self, **message: Json) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def receive(self) -> Json:
        header = self.output.readline()
        if not header:
            raise SystemExit("the server has ended")
        self.output.readline()
        message = json.loads(self.output.read(int(header.split(b":")[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def request(self, method: str, params: Json) -> Json:
        """The response. The diagnostics of all earlier edits have then come too."""
        self.send(id=1, method=method, params=params)
        while "id" not in (message := self.receive()):
            pass
        return message

    def catch_up(self) -> None:
        self.request("script/wait", None)

    def open(self, path: Path, text: str) -> None:
        item = {"uri": path.as_uri(), "languageId": path.suffix[1:], "version": self.version, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": item})

    def change(self, path: Path, change: Json) -> None:
        self.version += 1
        document = {"uri": path.as_uri(), "version": self.version}
        self.send(method="textDocument/didChange", params={"textDocument": document, "contentChanges": [change]})

    def close(self, path: Path) -> None:
        self.send(method="textDocument/didClose", params={"textDocument": {"uri": path.as_uri()}})

    def finish(self) -> None:
        self.request("shutdown", None)
        self.send(method="exit")
        if self.process.wait() != 0:
            raise SystemExit("the server has failed")
