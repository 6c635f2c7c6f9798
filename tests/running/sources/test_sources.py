"""A source builds whenever its plain compiler would build it, and the sanitizers accuse only what is wrong."""

import os
import subprocess

import pytest

from exactgrid import InputError, judging
from exactgrid.catalogue import describe
from exactgrid.running.sources.java_names import java_names
from tests.support import CASES, PROGRAMS, compiled_only, linux_only, script, tool

pytestmark = compiled_only  # nothing here is compiled, so once is enough

SAMPLE = CASES / "towers" / "sample-1.in"
ANSWER = "2.2 ... 2.."
STYLES = sorted((PROGRAMS / "styles").glob("*-*.c*"))


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("exactgrid.judging.marking.rerunning.REPEAT_SECONDS", 0)


def marks_of(files, **options):
    """Write the files, with ANSWER filled in, and test the first. Nothing may be left beside them."""
    for name, text in files.items():
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "wb") as file:
            file.write((text.encode() if isinstance(text, str) else text).replace(b"ANSWER", f'"{ANSWER}"'.encode()))
    before = list(os.walk("."))
    marks = judging.test("towers", [next(iter(files))], SAMPLE, **options)
    assert list(os.walk(".")) == before
    return marks


def verdict_of(body, head=""):
    tool("g++")
    headers = "".join(f"#include <{name}>\n" for name in ("cstdio", "array", "queue", "string", "vector"))
    source = f"{head}\n#line 1\n{body}".replace("MAIN", 'int main() { int n; scanf("%d", &n);')
    return marks_of({"a.cpp": headers + source}).tests[0].verdict


@pytest.fixture
def on_the_path(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("bin")
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return folder


@pytest.fixture
def jdk(on_the_path):
    def use(version):
        home = os.environ.get(f"JAVA_{version}_HOME")
        assert home or not os.environ.get("EXACTGRID_NEED_TOOLS")
        for name in ("java", "javac") if home else pytest.skip(f"JAVA_{version}_HOME is not set"):
            (on_the_path / name).symlink_to(os.path.join(home, "bin", name))

    return use


@linux_only
@pytest.mark.parametrize("source", STYLES, ids=lambda path: path.stem)
def test_a_right_program_in_another_style_passes_with_sanitizers(source, tmp_path):
    tool("g++")
    name = source.stem.partition("-")[0]
    description = describe(name)
    (tmp_path / "1.in").write_text(description.format_problem(description.cases().generate("largest", 1)))
    marks = judging.test(name, [source], [CASES / name, tmp_path / "1.in"])
    assert (marks.failure, marks.sanitized) == (None, len(marks.tests))


ARENA = """
char arena[1 << 20], *top = arena + 1;
void *operator new(size_t size) { return (top += size) - size; }
void operator delete(void *) noexcept {}"""
ON_MALLOC = """
#include <cstdlib>
void *operator new(size_t size) { return malloc(size); }
void operator delete(void *block) noexcept { free(block); }"""
CONTAINERS = "MAIN std::vector<char> a(n); for (int k = 99; k--;) a.push_back(k); std::string s(99, 'x'); s += s;"


@pytest.mark.parametrize(
    ("head", "body", "reason"),
    [
        ("", "MAIN std::string s(n, 'x'); volatile char c = s[s.size() + 2];", "a.cpp:1: a check in "),
        ("", "std::array<std::array<int, 4>, 9> g; MAIN g[1][n + 1] = 1;", "a.cpp:1: "),
        ("", "MAIN std::queue<int> q; volatile int first = q.front();", "empty"),
        ("", "MAIN std::vector<long> v(n); v.reserve(9); volatile long past = *v.end();", "container-overflow"),
        ("", "MAIN int *volatile table = new int[n]; delete table;", "alloc-dealloc-mismatch"),
        ("", 'MAIN int *volatile table = new int[50000 * n]; if (table[99999]) puts("1");', "never set"),
        (ON_MALLOC, "MAIN int *volatile table = new int[n]; table[n] = 1;", "heap-buffer-overflow"),
        (ARENA, "MAIN std::vector<int> v(n); v[n] = 1;", "a check in "),
    ],
)
def test_undefined_behaviour_is_seen(head, body, reason):
    verdict = verdict_of(f"{body} puts(ANSWER); }}", head)
    assert (verdict.status.label, reason in verdict.reason) == ("undefined behaviour", True)


def test_a_programs_own_assertion_is_a_crash():
    assert verdict_of("MAIN assert(n == 0); }", "#include <cassert>").status.label == "crash"


def test_a_search_that_stops_by_the_clock_may_do_worse_with_sanitizers():
    worse = '#ifdef __SANITIZE_ADDRESS__\n#define puts(best) puts("..3 ... 3..")\n#endif\n#include <ctime>'
    assert verdict_of("MAIN while (clock() < CLOCKS_PER_SEC / 20); puts(ANSWER); }", worse)


@pytest.mark.parametrize("head", [ARENA, ON_MALLOC], ids=["arena", "malloc"])
def test_clang_with_its_own_library_takes_gccs_header_and_an_own_allocator(head, on_the_path):
    script(on_the_path / "g++", f'exec {tool("clang++")} -stdlib=libc++ "$@"')
    source = f"#include <bits/stdc++.h>\n{head}\n{CONTAINERS} std::cout << ANSWER; }}"
    marks = marks_of({"a.cpp": source.replace("MAIN", "int main() { int n = 3;")})
    assert (marks.failure, marks.sanitized) == (None, 1)


@pytest.mark.parametrize("path", [None, "lib", "../lib"])
def test_a_library_is_found_beside_the_source_or_on_a_relative_path(path, monkeypatch):
    tool("g++")
    if path:
        monkeypatch.setenv("CPLUS_INCLUDE_PATH", path)
    library = "#include <cstdio>\ninline void answer() { puts(ANSWER); }\n"
    source = "#include <atcoder/all>\nint main() { answer(); }"
    marks = marks_of({"src/a.cpp": source, f"{'lib' if path else 'src'}/atcoder/all": library})
    assert (marks.failure, marks.sanitized) == (None, 1)


def java_class(head, printed, member=""):
    return f"{head} {{ {member} public static void main(String[] words) {{ System.out.println({printed}); }} }}"


@pytest.mark.parametrize(
    ("compiler", "files"),
    [
        ("g++", {"a.cpp": '#include <string>\nint main() { if (std::string("x").contains("x")) puts(ANSWER); }'}),
        ("g++", {"a.cpp": "#include <cstdio>\nint constexpr; int main() { puts(ANSWER); }"}),
        ("g++", {"a.cpp": b'#include <cstdio>\nint main() { if (sizeof "\xe4\xe0" == 3) puts(ANSWER); }'}),
        ("gcc", {"@a.c": "main() { int bool = 0, typeof_unqual; puts(ANSWER); return bool; }"}),
        ("rustc", {"a.rs": 'mod b; fn main() { println!("{}", b::B); }', "b.rs": "pub const B: &str = ANSWER;"}),
        ("rustc", {"a.rs": b'// \xe4\xe0\nfn main() { let async = ANSWER; println!("{}", async); }'}),
        (
            "javac",
            {"a/try.java": java_class("class A", "B.B"), "a/B.java": "class B { static String B = ANSWER; }"},
        ),
        (
            "javac",
            {
                "p/q/A.java": java_class("package p.q; public class A", "p.B.B"),
                "p/B.java": "package p; public class B { public static String B = ANSWER; }",
            },
        ),
        (
            "javac",
            {"A.java": java_class("import java.util.*; class A", "ANSWER", "List<A> a;"), "List.java": "?"},
        ),
        ("javac", {"B.java": java_class("class A", 0) + java_class("class B", "ANSWER")}),
        ("python3", {"a.py": "# coding: gbk\n# 答案\nprint(ANSWER * len('答'))".encode("gbk")}),
        ("python3", {"a.py": "# -*- coding: shift_jis -*-\n# 表\nprint(ANSWER * len('表'))".encode("shift_jis")}),
        ("python3", {"a.py": "# ответ\nprint(ANSWER)".encode("cp1251"), "py_compile.py": "?"}),
        ("pypy3", {"a.py": "#!/usr/bin/env pypy3\nimport __pypy__\nprint(ANSWER)"}),
        ("pypy3", {"a.py": "#!/no/such/pypy3 -u\r\nimport __pypy__\r\nprint(ANSWER)"}),
        ("node", {"a.js": "console.log(require('./b.js'))", "b.js": "module.exports = ANSWER"}),
        ("node", {"a.mjs": "import { writeSync } from 'node:fs'; writeSync(1, await ANSWER)"}),
        ("node", {"a.js": "import { writeSync } from 'node:fs'; writeSync(1, ANSWER)"}),
        ("node", {"-a b.js": f'console.log("{ANSWER}")'.encode("utf-16")}),
        ("node", {"a.js": "const deep = (n) => (n ? deep(n - 1) + '' : ANSWER); console.log(deep(1e6))"}),
        ("python3", {"a.py": "#!/usr/bin/python3.99\nprint(ANSWER)"}),
    ],
)
def test_a_source_builds_as_it_would_by_hand(compiler, files):
    tool(compiler)
    assert marks_of(files).failure is None


def test_the_newest_edition_of_rust_is_used():
    if "2024" not in subprocess.check_output([tool("rustc"), "--help"], text=True):
        pytest.skip("this rustc has no 2024 edition")
    by_value = "let words: Vec<&str> = Box::<[&str]>::from([ANSWER]).into_iter().collect();"
    assert marks_of({"a.rs": f'fn main() {{ {by_value} println!("{{}}", words[0]); }}'})


def test_a_missing_interpreter_is_no_verdict(monkeypatch):
    with pytest.raises(InputError, match=r"pypy2\.9 is not installed"):
        marks_of({"a.py": "#!/usr/bin/env pypy2.9\nprint(ANSWER)"})
    os.chmod("a.py", 0o755)
    with pytest.raises(InputError, match="interpreter on its first line is missing"):
        judging.test("towers", ["./a.py"], SAMPLE)


@pytest.mark.parametrize(
    ("source", "stem", "names"),
    [
        ("class A { void main() {} } class B { void main() {} }", "B", ("B.java", "B", 0)),
        ("class A { void main() {} } class Main { void main() {} }", "my-try", ("Main.java", "Main", 0)),
        ("record P(int x) {} void main() { class L {} }", "G", ("G.java", "G", 0)),
        ("public class Inner {} void main() {}", "1", ("Main.java", "Main", 0)),
    ],
)
def test_the_class_to_start(source, stem, names):
    assert java_names(source, stem) == names


def test_a_java_file_that_is_only_a_main_method_runs(jdk):
    jdk(25)
    assert marks_of({"my try.java": "void main() { IO.println(ANSWER); }"})


def test_a_ready_command_gets_its_stack_on_java_8(jdk, tmp_path):
    jdk(8)
    deep = "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }"
    assert marks_of({"A.java": java_class("class A", "down(500000) > 0 ? ANSWER : 0", deep)})
    subprocess.run(["javac", "A.java"], check=True)
    assert judging.test("towers", ["java", "-cp", ".", "A"], SAMPLE)
    assert not judging.test("towers", ["java", "-Xss1m", "A"], SAMPLE)


@linux_only
@pytest.mark.parametrize(
    ("table", "is_too_large"),
    [("static int a[100000000];", True), ("int *a = new int[100000000];", True), ("static int a[10000000];", False)],
)
def test_memory_that_is_reserved_but_never_touched_passes_with_a_remark(table, is_too_large):
    tool("g++")
    source = f'#include <cstdio>\nint main() {{ {table} scanf("%d", a); puts(ANSWER); }}'
    marks = marks_of({"a.cpp": source}, memory_limit=64)
    assert (bool(marks), ["problemtools" in remark for remark in marks.remarks]) == (True, [True] * is_too_large)


@pytest.mark.parametrize("second", ["wrong.cpp", "wrong.PY", "wrong.pas", ".", "1.in"])
def test_a_second_file_after_a_source_is_refused(second, tmp_path):
    (tmp_path / "right.py").write_text(f"print({ANSWER!r})")
    with pytest.raises(InputError, match="would only be an argument of right"):
        judging.stress("towers", ["right.py", "a-word", second])
    assert judging.test("towers", ["right.py", "a-word"], SAMPLE)


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("for (const all = []; ; ) all.push({ at: all.length })", "memory limit"),
        ("const deep = () => deep() + 1; deep()", "crash"),
        ("for (let i = 0; i < 3e7; i++) globalThis.last = [i, i]; console.log(ANSWER)", "ok"),
    ],
)
def test_javascript_keeps_to_the_memory_limit(code, verdict):
    tool("node")
    assert marks_of({"a.js": code}, memory_limit=64).verdict.status.label in (
        verdict,
        "memory limit" * (verdict != "ok"),
    )


@pytest.mark.parametrize("mode", [0o644, 0o755])
@pytest.mark.parametrize("name", ["a.go", "./a.go", "./a.cob"])
def test_another_language_is_told_how_to_give_a_ready_command(name, mode, tmp_path):
    (tmp_path / name).write_text("program")
    (tmp_path / name).chmod(mode)
    with pytest.raises(InputError, match="give a ready command"):
        judging.test("towers", [name], SAMPLE)


def test_two_sources_in_a_ready_command_are_named(tmp_path):
    (tmp_path / "right.py").write_text(f"print({ANSWER!r})")
    marks = judging.test("towers", [tool("python3"), "right.py", "wrong.py"], SAMPLE)
    assert "right.py and wrong.py were words of one command" in marks.remarks[0]
