"""A MatrixClient that sends and listens through matrix-js-sdk, the library under Element.

    async with await SdkClient.register(synapse, "ada") as ada:
        await ada.start(folder, strict=True)            # Shuns devices that their owner has not signed.
        room = await ada.create_room(initial_state=ENCRYPTED)
        await ada.say(room, "!roll")
        event = await ada.hears("ada", sender=bot.user_id)

Others' messages arrive decrypted, those to the device too. The `source` of a room's also holds `failure`,
why it could not be read, and `warning`, what Element would show beside it. `call` goes past the library and
sees what the server sees.
"""

import asyncio
import base64
import itertools
import json
import time
from pathlib import Path
from typing import Any

from tests.live.cache import node, npm_packages
from tests.live.inbox import WAIT_LIMIT_S, Inbox
from tests.live.matrix_client import MatrixClient, MatrixError, MatrixEvent
from tests.live.server import POLL_S
from tests.live.synapse import Synapse

NODE_VERSION = 22
PACKAGES = (
    "matrix-js-sdk@43.0.0",
    "@matrix-org/matrix-sdk-crypto-wasm@18.9.0",
    "matrix-encrypt-attachment@1.0.3",
)
MAX_LINE_BYTES = 2**20


def install_sdk() -> tuple[Path, Path]:
    """Return Node.js, and the folder to run it in."""
    program = node(NODE_VERSION)
    return program, npm_packages("matrix-js-sdk", *PACKAGES, node=program)


class SdkClient(MatrixClient):
    def __init__(self, server: Synapse, name: str) -> None:
        super().__init__(server, name)
        self._process: asyncio.subprocess.Process | None = None
        self._answers: Inbox[dict[str, Any]] = Inbox(f"{name}'s matrix-js-sdk")
        self._request_ids = itertools.count()

    async def start(self, log_folder: Path, *, strict: bool) -> None:
        """Return once the device has its keys and is cross-signed."""
        program, folder = install_sdk()
        with (log_folder / f"{self.name}.log").open("wb") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(program, Path(__file__).with_suffix(".mjs")),
                cwd=folder,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                limit=MAX_LINE_BYTES,
            )
        self.listen()
        login = {
            "baseUrl": self._server.url,
            "userId": self.user_id,
            "deviceId": (await self.call("GET", "/account/whoami"))["device_id"],
            "accessToken": self.access_token,
        }
        await self._ask("start", login=login, strict=strict)

    async def set_up_recovery(self, phrase: str | None = None) -> str:
        """Put the identity in secret storage, and return the recovery key."""
        return await self._ask("setUpRecovery", phrase=phrase)

    async def reset_identity(self) -> None:
        """The new one goes in the same secret storage."""
        user = {"type": "m.id.user", "user": self.user_id}
        auth = {"type": "m.login.password", "identifier": user, "password": self.password}
        await self._ask("resetIdentity", auth=auth)

    async def learn_devices_of(self, user: str) -> None:
        """A strict client withholds its keys from a new device until it has fetched the signature too."""
        devices = (await self.call("POST", "/keys/query", {"device_keys": {user: []}}))["device_keys"][user]
        async with asyncio.timeout(WAIT_LIMIT_S):
            for device in devices:
                while not await self._ask("seesSigned", user=user, device=device):  # noqa: ASYNC110
                    await asyncio.sleep(POLL_S)

    async def send(self, room: str, content: dict, kind: str = "m.room.message") -> str:
        # The library encrypts for the room as it knows it.
        await self.wait_for("m.room.member", room=room, state_key=self.user_id, membership="join")
        return await self._ask("send", room=room, kind=kind, content=content)

    async def send_file(self, room: str, name: str, data: bytes) -> str:
        """The file is encrypted."""
        file = await self._ask("upload", base64=base64.b64encode(data).decode())
        return await self.send(
            room, {"msgtype": "m.file", "body": name, "file": file, "info": {"size": len(data)}}
        )

    async def close(self) -> None:
        try:
            if self._process and self._process.returncode is None:
                self._process.kill()
                await self._process.wait()
        finally:
            await super().close()

    async def _ask(self, action: str, **request: Any) -> Any:
        number = next(self._request_ids)
        self._process.stdin.write(json.dumps({"id": number, "action": action, **request}).encode() + b"\n")
        answer = await self._answers.first(lambda each: each["id"] == number, action, 0, WAIT_LIMIT_S)
        if "error" in answer:
            raise MatrixError(answer["error"])
        return answer.get("result")

    async def _sync(self) -> None:
        try:
            async for line in self._process.stdout:
                news = json.loads(line)
                if "id" in news:
                    self._answers.put(news)
                else:
                    self.events.put(MatrixEvent(time.monotonic(), len(self.events), **news))
        finally:
            self._answers.close()
            self.events.close()
