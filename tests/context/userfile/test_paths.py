import pytest

from custom_components.aide.context.userfile import FileError, resolve


@pytest.fixture
def root(tmp_path):
    for name in ("config/www", "config/.storage", "share", "share2"):
        (tmp_path / name).mkdir(parents=True)
    return tmp_path.resolve()


def outcome(root, path):
    try:
        real = resolve(
            path, root / "config", iter([root / "share", root / "config/www"])
        )
    except FileError as err:
        return err.problem
    return str(real.relative_to(root))


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("aide/ann.md", "config/aide/ann.md"),
        ("www2/USER.MD", "config/www2/USER.MD"),
        ("www/../USER.md", "config/USER.md"),
        ("new/", "config/new/memories/USER.md"),
        ("{root}/share", "share/memories/USER.md"),
        ("{root}/share2/USER.md", "path_not_allowed"),
        ("../USER.md", "path_not_allowed"),
        ("a\0.md", "path_not_allowed"),
        ("www", "path_forbidden"),
        ("WWW/USER.md", "path_forbidden"),
        ("new/../www/USER.md", "path_forbidden"),
        (".Storage/a/USER.md", "path_forbidden"),
        ("secrets.yaml", "path_not_markdown"),
        ("new", "path_not_markdown"),
    ],
)
def test_paths(root, path, expected):
    assert outcome(root, path.format(root=root)) == expected


def test_a_profile_prefers_the_file_that_exists(root):
    (root / "share/USER.md").touch()
    assert outcome(root, "../share") == "share/USER.md"
    (root / "share/memories").mkdir()
    (root / "share/memories/USER.md").touch()
    assert outcome(root, "../share") == "share/memories/USER.md"


@pytest.mark.parametrize(
    ("link", "target", "path", "expected"),
    [
        ("USER.md", "share/me.md", "USER.md", "share/me.md"),
        ("USER.md", "share2/me.md", "USER.md", "path_not_allowed"),
        ("USER.md", "config/secrets.yaml", "USER.md", "path_not_markdown"),
        ("USER.md", "config/www/me.md", "USER.md", "path_forbidden"),
        ("memories", "config/.storage", "./", "path_forbidden"),
        ("www/out", "share", "www/out/USER.md", "path_forbidden"),
    ],
)
def test_links(root, link, target, path, expected):
    (root / "config" / link).symlink_to(root / target)
    assert outcome(root, path) == expected


def test_www_may_itself_be_a_link(root):
    (root / "config/www").rmdir()
    (root / "config/www").symlink_to(root / "share")
    assert outcome(root, f"{root}/share/USER.md") == "path_forbidden"
