"""`.env` as editors and shells save it."""

import subprocess
import sys

import pytest

from gridhunt.bot.settings import Settings
from gridhunt.engine import BadInput


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GRIDHUNT_DATABASE", raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_in_any_form(env_file, encoding):
    env_file.write_text("GRIDHUNT_DATABASE=Rätsel.db\n", encoding=encoding)
    assert Settings.from_environment().database == "Rätsel.db"


def test_a_code_page_may_spoil_a_comment_but_never_a_setting(env_file):
    env_file.write_text("# Rätsel\nGRIDHUNT_DATABASE=game.db\n", encoding="cp1252")
    assert Settings.from_environment().database == "game.db"
    env_file.write_text("GRIDHUNT_DATABASE=Rätsel.db\n", encoding="cp1252")
    with pytest.raises(BadInput, match=r"GRIDHUNT_DATABASE .* Save the file as UTF-8"):
        Settings.from_environment()


def test_a_file_that_is_not_text_is_refused(env_file):
    env_file.write_bytes(b"SQLite format 3\0\x10\0")
    with pytest.raises(BadInput, match="must be a readable text file"):
        Settings.from_environment()


def test_reading_it_leaves_the_encoding_detector_unloaded(env_file):
    env_file.write_text("GRIDHUNT_DATABASE=game.db\n")
    script = (
        "import sys; from gridhunt.bot.settings import Settings;"
        "print(Settings.from_environment().database, 'chardet' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["game.db", "False"]
