"""bcrypt, kept off the event loop."""

import asyncio
import base64
import hashlib
from concurrent.futures import ThreadPoolExecutor

import bcrypt

_BCRYPT_MAX_BYTES = 72


class Passwords:
    def __init__(self, rounds: int = 12) -> None:
        self._rounds = rounds
        # One thread of its own, so that a burst of log-ins delays nothing but log-ins.
        self._thread = ThreadPoolExecutor(1, "parlour-bcrypt")

    async def hash(self, password: str) -> bytes:
        loop, salt = asyncio.get_running_loop(), bcrypt.gensalt(self._rounds)
        return await loop.run_in_executor(
            self._thread, bcrypt.hashpw, _within_bcrypt_limit(password), salt
        )

    async def matches(self, password: str, hashed: bytes | None) -> bool:
        """Takes as long without a hash as with one, so timing does not tell who has an account."""
        if hashed is None:
            await self.hash(password)
            return False
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._thread, bcrypt.checkpw, _within_bcrypt_limit(password), hashed
        )


def _within_bcrypt_limit(password: str) -> bytes:
    data = password.encode()
    is_too_long = len(data) > _BCRYPT_MAX_BYTES
    return base64.b64encode(hashlib.sha256(data).digest()) if is_too_long else data
