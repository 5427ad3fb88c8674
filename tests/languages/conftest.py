from tests.chat.conftest import chat, no_tracebacks  # noqa: F401
from tests.web.conftest import site  # noqa: F401
