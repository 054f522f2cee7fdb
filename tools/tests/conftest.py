import shutil

import pytest

from packs import downloads
from packs.corrections import Corrections
from packs.downloads import Sources
from packs.pack import DATA, Pack


@pytest.fixture(autouse=True)
def no_commands(monkeypatch):
    def fail(command, **_):
        pytest.fail(f"a test tried to run {command}")

    monkeypatch.setattr(downloads.subprocess, "check_output", fail)


@pytest.fixture
def make_pack(tmp_path):
    """A pack with the real settings, in a folder that a test may write to."""

    def make(code):
        (tmp_path / "data" / code).mkdir(parents=True, exist_ok=True)
        shutil.copy(DATA / code / "pack.toml", tmp_path / "data" / code)
        return Pack(code, tmp_path / "data")

    return make


@pytest.fixture
def make_corrections(tmp_path):
    """Corrections from keywords: `also_block="x"` is the text of also-block.txt."""

    def make(code, **texts):
        folder = tmp_path / "corrections" / code
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, text in texts.items():
            (folder / f"{name.replace('_', '-')}.txt").write_text(text, "utf-8")
        return Corrections(Pack(code), folder.parent)

    return make


@pytest.fixture
def make_sources(tmp_path_factory, monkeypatch):
    """Sources whose packages hold the given files, as {package: {path: text}}."""

    def make(packages):
        def download(name, scratch):
            for path, text in packages[name].items():
                file = scratch / "package" / path
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(text if isinstance(text, bytes) else text.encode())
            return scratch / "package"

        monkeypatch.setattr(downloads, "download", download)
        return Sources(tmp_path_factory.mktemp("sources"))

    return make
