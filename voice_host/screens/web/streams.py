"""Server-sent events, for the HTTPS pages: iOS refuses a WebSocket under a certificate that was clicked through."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import TypeVar

import msgspec
from sse_starlette import EventSourceResponse, ServerSentEvent

_News = TypeVar("_News")


def event_stream(*sources: AsyncGenerator[object], on_end: Callable[[], None]) -> EventSourceResponse:
    """Send what each source yields, as JSON, until one of them ends or the page leaves."""

    async def events() -> AsyncGenerator[ServerSentEvent]:
        awaited = {asyncio.ensure_future(anext(source, None)): source for source in sources}
        try:
            yield ServerSentEvent(comment="open")  # some browsers call a stream open only once it has a body
            while True:
                for ready in (await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED))[0]:
                    if (news := ready.result()) is None:
                        return
                    yield ServerSentEvent(msgspec.json.encode(news).decode())
                    source = awaited.pop(ready)
                    awaited[asyncio.ensure_future(anext(source, None))] = source
        finally:
            for task in awaited:
                task.cancel()
            on_end()

    return EventSourceResponse(events())


async def mapped(source: AsyncGenerator[_News], view: Callable[[_News], object]) -> AsyncGenerator[object]:
    async with aclosing(source):
        async for news in source:
            yield view(news)
