"""Phones on a party's page: `python -m bench.viewers PORT POLL COUNT`.

It prints a line once all are polling. When its input closes, it prints what they were sent.
"""

import asyncio
import json
import re
import sys
from collections import Counter
from contextlib import closing
from html import unescape
from time import perf_counter

from bench.client import POLL_ADDRESS

EVERY = 2.0


async def view(port: int, poll: str, delay: float, replies: Counter[int]) -> None:
    """Keeps one connection open, and takes its next poll's address from each page, as htmx does."""
    await asyncio.sleep(delay)
    due = perf_counter()
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            head = ""
            while "connection: close" not in head:
                request = f"GET {poll} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nHX-Request: true"
                writer.write(f"{request}\r\n\r\n".encode())
                head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
                length = re.search(r"content-length: (\d+)", head)
                body = (await reader.readexactly(int(length[1]) if length else 0)).decode()
                replies[int(head.split()[1])] += 1
                if found := re.search(POLL_ADDRESS, body):
                    poll = unescape(found[1])
                due += EVERY
                await asyncio.sleep(due - perf_counter())


async def main(port: int, poll: str, count: int) -> None:
    replies = Counter[int]()
    async with asyncio.TaskGroup() as group:
        phones = [
            group.create_task(view(port, poll, EVERY * n / count, replies)) for n in range(count)
        ]
        await asyncio.sleep(EVERY)
        replies.clear()
        began = perf_counter()
        print("polling", flush=True)
        await asyncio.to_thread(sys.stdin.read)
        for phone in phones:
            phone.cancel()
    print(json.dumps({"seconds": perf_counter() - began, "replies": replies}))


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
