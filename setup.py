"""Compile each module that has a .pxd beside it, if this machine can build C extensions at all."""

import os
import shutil
import subprocess
import sys
from distutils.ccompiler import new_compiler
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the C types come from the .pxd
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "freethreading_compatible": True,
}

SHARED = "exactgrid._shared"  # Cython's memoryviews, built once instead of once in every kernel

# A function that returns WIDE_VOID is built twice, and the loader picks the copy that suits the processor.
WIDE_VOID = '__attribute__((target_clones("avx2", "default"))) void'

# A kernel in miniature: the two halves of a module, with a function declared as the real ones are.
PROBE = {
    "probe.pxd": 'cdef extern from *:\n    ctypedef void wide_void "WIDE_VOID"\ncdef wide_void wide() noexcept nogil\n',
    "probe.py": "def wide():\n    pass\nwide()\n",
}
PROBE_FOLDER = os.path.join("build", "probe")


def has_mingw() -> bool:
    """Is `CC`, or else gcc, there? setuptools refuses Cygwin's, which cannot build for Windows' own Python."""
    try:
        return bool(new_compiler(compiler="mingw32"))
    except (CCompilerError, OSError, subprocess.CalledProcessError):
        return False


def python_dll() -> str:
    """An older MinGW cannot read Microsoft's import library, but any can link to the DLL itself."""
    import _winapi

    return _winapi.GetModuleFileName(sys.dllhandle)


class BuildKernels(build_ext):
    """Skip the kernels where the probe cannot be built and loaded. Anywhere else, a failure fails the install."""

    def build_extensions(self) -> None:
        self.wide_void = next(filter(self.can_build, [WIDE_VOID, "void"]), None)
        if self.wide_void:
            self.parallel = self.parallel or os.cpu_count()
            super().build_extensions()
        elif self.compiler.compiler_type == "msvc" and has_mingw():
            self.compiler = "mingw32"
            self.run()
        else:
            self.warn("this machine cannot build C extensions: exactgrid will run interpreted")
            self.extensions = []

    def build_extension(self, extension: Extension) -> None:
        extension.define_macros.append(("WIDE_VOID", self.wide_void))
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args += ["-O3", "-g0", "-fwrapv"]
        if self.compiler.compiler_type == "mingw32":
            extension.define_macros += [("MS_WIN64", None)] * (sys.maxsize > 2**32)  # Python defines it only for MSVC
            extension.extra_objects += [python_dll()]
            extension.extra_link_args += ["-static"]  # Python does not look for MinGW's own DLLs on the PATH
        super().build_extension(extension)

    def can_build(self, wide_void: str) -> bool:
        shutil.rmtree(PROBE_FOLDER, ignore_errors=True)
        os.makedirs(PROBE_FOLDER)
        for name, text in PROBE.items():
            Path(PROBE_FOLDER, name).write_text(text)
        source = os.path.join(PROBE_FOLDER, "probe.py")
        [probe] = cythonize([Extension("probe", [source])], compiler_directives=DIRECTIVES, force=True, quiet=True)
        probe._needs_stub = False  # setuptools sets this on the extensions that it knows of
        os.remove(source)
        self.wide_void, self.build_lib, real_lib = wide_void, PROBE_FOLDER, self.build_lib
        try:
            self.build_extension(probe)
        except (CCompilerError, ExecError, PlatformError):
            return False
        finally:
            self.build_lib = real_lib
        load = "import sys; sys.path.insert(0, sys.argv[1]); import probe"
        return subprocess.run([sys.executable, "-c", load, PROBE_FOLDER], capture_output=True).returncode == 0


kernels = [
    Extension(".".join(types.with_suffix("").parts[1:]), [types.with_suffix(".py").as_posix()])
    for types in sorted(Path("src").rglob("*.pxd"))
]
setup(
    ext_modules=cythonize(
        [*kernels, Extension(SHARED, ["_shared.c"])],
        build_dir="build/c",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=SHARED,
    ),
    cmdclass={"build_ext": BuildKernels},
)
