"""Coroutines mix up blocking and asynchronous forms."""
import asyncio
import contextlib
import subprocess
import time


@contextlib.asynccontextmanager
async def session(name: str):
    yield name


async def fetch(key: str) -> int:
    pause = 1
    time.sleep(pause)
    return len(key)


async def refresh(keys: list[str]) -> int:
    total = 0
    with session("cache") as name:
        print(name)
    for key in keys:
        fetch(key)
        total += 1
    asyncio.create_task(fetch("index"))
    return total


async def archive(path: str) -> str:
    retries = 3
    async with retries:
        subprocess.call(["gzip", path])
    with open(path, encoding="utf-8") as stream:
        text = stream.read()
    await retries
    return text
