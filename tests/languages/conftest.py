from tests.chat.conftest import chat, no_tracebacks  # noqa: F401
